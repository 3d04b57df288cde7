import data, {
  type CompatStatement,
  type Identifier,
} from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";
import stylelint from "stylelint";
import { parseAst, type Plugin } from "vite";

/** What browserslist calls a browser, and what Vite and MDN call it. */
const BROWSERS = {
  chrome: ["chrome", "chrome"],
  safari: ["safari", "safari"],
  ios_saf: ["ios", "safari_ios"],
  firefox: ["firefox", "firefox"],
} as const;

/** Newer features that the page may use, because it checks for them or is fine without. */
const OPTIONAL_METHODS = ["moveBefore"];
const OPTIONAL_STYLES = [
  "at-rules.page", // Without it, printed cards get the browser's own margins.
  "selectors.focus-visible",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.overscroll-behavior",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-underline-offset",
  "properties.text-wrap",
  // `start` and `end` are too new only in a flex box, and the check cannot tell that from a grid.
  ...["align-content", "align-items", "align-self", "justify-content"]
    .map((name) => `properties.${name}.flex_context.start_end`),
];

const OLDEST = Object.entries(BROWSERS).map(([name, [vite, mdn]]) => {
  const listed = browserslist().filter((browser) => browser.startsWith(`${name} `));
  return { vite, mdn, version: Math.min(...listed.map((it) => parseFloat(it.split(" ")[1]!))) };
});

export const TARGETS = OLDEST.map(({ vite, version }) => `${vite}${version}`);

/** Vite lowers syntax but adds no built-ins, so this fails the build on any that is too new. */
export function compatibility(): Plugin {
  return {
    name: "compatibility",
    enforce: "post",
    async generateBundle(_, files) {
      const faults = [];
      for (const [name, file] of Object.entries(files)) {
        const tooNew = file.type === "chunk"
          ? tooNewInScript(file.code)
          : name.endsWith(".css")
          ? await tooNewInStyles(String(file.source))
          : [];
        if (tooNew.length > 0) faults.push(`${name}: ${tooNew.join(", ")}`);
      }
      if (faults.length > 0) this.error(`Too new for the browserslist: ${faults.join("; ")}`);
    },
  };
}

function isSupported(feature?: Identifier) {
  const support = (feature?.__compat as CompatStatement | undefined)?.support;
  return !support ||
    OLDEST.every(({ mdn, version }) =>
      [support[mdn] ?? []].flat().some(({ version_added, prefix, flags }) =>
        !prefix && !flags && parseFloat(String(version_added).replace("≤", "")) <= version
      )
    );
}

const LANGUAGE = data.javascript.builtins as Record<string, Identifier>;
const GLOBALS = { ...data.api, ...LANGUAGE, ...LANGUAGE.Intl } as Record<string, Identifier>;

/**
 * The type behind a call is unknown, so a method fails if no built-in of that name is old enough.
 * The page has many functions with one-word names, so for those only the language itself counts.
 */
function isMethodTooNew(name: string) {
  const owners = Object.values(/[A-Z]/.test(name) ? GLOBALS : LANGUAGE).filter(isSupported);
  const namesakes = owners.flatMap((owner) => owner[name] ?? []);
  const others = Object.values(GLOBALS).flatMap((owner) => owner[name] ?? []);
  return namesakes.length > 0 && !others.some(isSupported);
}

/**
 * es-check and eslint-plugin-compat together miss what a browser's own objects gain, such as
 * `replaceChildren`, `AbortSignal.timeout` and a listener's signal. What finds those finds the rest.
 */
export function tooNewInScript(code: string) {
  const found = new Set<string>(), methods = new Set<string>();
  // Going through the tree as JSON visits every node.
  JSON.stringify(parseAst(code), (_, node) => {
    if (node?.type !== "CallExpression" && node?.type !== "NewExpression") {
      return typeof node === "bigint" ? null : node;
    }
    const { name, object, property, computed } = node.callee;
    const method = computed ? undefined : property?.name;
    const owner = GLOBALS[object?.name];
    if (!isSupported(GLOBALS[name])) found.add(name);
    if (owner && !isSupported(owner[method] ?? owner[`${method}_static`])) found.add(method);
    if (method) methods.add(method);
    const isListening = (method ?? name) === "addEventListener";
    if (isListening && JSON.stringify(node.arguments[2] ?? "").includes('"signal"')) {
      found.add("a listener’s signal");
    }
    return node;
  });
  return [...found, ...[...methods].filter(isMethodTooNew)].filter((it) =>
    !OPTIONAL_METHODS.includes(it)
  );
}

export async function tooNewInStyles(code: string) {
  const allow = { features: OPTIONAL_STYLES, prefix: true, partialImplementation: true };
  const config = {
    plugins: ["stylelint-browser-compat"],
    rules: { "plugin/browser-compat": [true, { allow, browserslist: browserslist() }] },
  };
  const { results } = await stylelint.lint({ code, config });
  return [...new Set(results.flatMap(({ warnings }) => warnings.map(({ text }) => text)))];
}
