import { computed, type Signal, signal } from "@preact/signals";
import type { Problem } from "../protocol.gen.ts";
import { remembered } from "../storage.ts";
import type { messages as english } from "./en/index.ts";
import { COMPLETE, type Language, LANGUAGES } from "./languages.ts";
import { merge } from "./merge.ts";

/** One language of the shell or of a game. Until it is fetched, it has no messages. */
interface Source {
  code: string;
  messages: Signal<object>;
  fetch?: () => Promise<object>;
}

const sources = signal<Source[]>([]);
const sourcesIn = (code: Language) => sources.value.filter((source) => source.code === code);

const choice = remembered("language");
let wanted: Language = "en";

/** The language on the screen. It changes only once its messages have arrived. */
export const language = signal<Language>("en");

/** Whatever a language lacks, from one message to a whole game, stays English. */
const shown = computed(() =>
  merge(...[...sourcesIn("en"), ...sourcesIn(language.value)].map(({ messages }) => messages.value))
);

/**
 * Adds a folder of messages to the page, and gives a `t` that has them beside those of `_base`.
 * `translations` holds a function that fetches each other language, by a path like `./de/index.ts`.
 * A folder with many words has its English there too, and an empty `own`.
 */
export function addMessages<Base extends object, Own extends object>(
  _base: Base,
  own: Own,
  translations: Record<string, () => Promise<object>>,
) {
  const others = Object.entries(translations)
    .map(([path, fetch]) => ({ code: path.split("/")[1]!, messages: signal({}), fetch }));
  sources.value = [...sources.value, { code: "en", messages: signal(own) }, ...others];
  return new Proxy(own, { get: (_, section) => Reflect.get(shown.value, section) }) as Base & Own;
}

/**
 * The shell's text; each game has a `t` of its own. A message with parameters is a function.
 * Look a message up while rendering, never at import: the look-up is what draws a component
 * again when the language changes.
 */
export const t = addMessages(
  {},
  {} as typeof english,
  import.meta.glob<object>("./*/index.ts", { import: "messages" }),
);

/** Says whether all of it has arrived. */
async function fetchLanguage(code: Language) {
  const needed = [...sourcesIn(code), ...COMPLETE.includes(code) ? [] : sourcesIn("en")];
  const fetching = needed.map(async ({ messages, fetch }) => {
    if (fetch) messages.value = await fetch();
  });
  return (await Promise.allSettled(fetching)).every(({ status }) => status === "fulfilled");
}

/** Holds back a game's code until its messages are there in the player's language. */
export async function translated<Module>(loading: Promise<Module>) {
  const module = await loading;
  const [hasArrived] = await Promise.all([language.value, wanted].map(fetchLanguage));
  if (!hasArrived && !await fetchLanguage("en")) throw new Error("The game has no words.");
  return module;
}

/** Shows the player's earlier choice, or else the first of the browser's languages that we have. */
export async function restoreLanguage() {
  const preferences = [choice.get(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  if (!await show(preferences.find(isLanguage) ?? "en")) await show("en");
}

/** Says whether the language could be fetched. If not, the page stays as it is. */
export function chooseLanguage(next: Language): Promise<boolean> {
  choice.set(next);
  return show(next);
}

async function show(next: Language): Promise<boolean> {
  wanted = next;
  const hasArrived = await fetchLanguage(next);
  // A slow download must not overrule a later choice.
  if (hasArrived && wanted === next) document.documentElement.lang = language.value = next;
  return hasArrived;
}

function isLanguage(code: string | null | undefined): code is Language {
  return Object.keys(LANGUAGES).includes(code ?? "");
}

/** A refusal in words. Those of a game are known once its code has been loaded. */
export function explain({ code, details }: Problem): string {
  const key = code.startsWith("unexpected-") ? "unexpected" : code;
  const message = t.refusals[key as keyof typeof t.refusals] ?? t.refusals["internal-error"];
  return typeof message === "string" ? message : message(details as never);
}
