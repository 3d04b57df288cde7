import { computed, signal } from "@preact/signals";
import { GAME_MESSAGES } from "../games/index.ts";
import type { Problem } from "../protocol.gen.ts";
import { remembered } from "../storage.ts";
import { messages as shellMessages } from "./en/index.ts";
import { type Language, LANGUAGES } from "./languages.ts";
import { merge } from "./merge.ts";

const en = merge(shellMessages, GAME_MESSAGES);

/** Every message of the page. A message with parameters is a function. */
type Messages = typeof en;

/** By path, a function that fetches one language of the shell or of one game. */
const TRANSLATIONS = import.meta.glob<object>(
  ["./*/index.ts", "../games/*/messages/*/index.ts", "!**/en/index.ts"],
  { import: "messages" },
);

const choice = remembered("language");
const shown = signal({ language: "en" as Language, messages: en });
let wanted: Language = "en";

/** The language on the screen. It changes only once its messages have arrived. */
export const language = computed(() => shown.value.language);

/**
 * All text that a player can read. Look a message up while rendering, never at import: the
 * look-up is what draws a component again when the language changes.
 */
export const t: Messages = new Proxy(en, {
  get: (_, section) => shown.value.messages[section as keyof Messages],
});

/** Shows the player's earlier choice, or else the first of the browser's languages that we have. */
export async function restoreLanguage() {
  const preferences = [choice.get(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  await show(preferences.find(isLanguage) ?? "en");
}

/** Says whether the language could be fetched. If not, the page stays as it is. */
export function chooseLanguage(next: Language): Promise<boolean> {
  choice.set(next);
  return show(next);
}

async function show(next: Language): Promise<boolean> {
  wanted = next;
  const messages = await load(next).catch(() => null);
  // A slow download must not overrule a later choice.
  if (messages && wanted === next) {
    document.documentElement.lang = next;
    shown.value = { language: next, messages };
  }
  return messages !== null;
}

/** Whatever a language lacks, from one message to a whole game, stays English. */
async function load(code: Language): Promise<Messages> {
  const files = Object.entries(TRANSLATIONS).filter(([path]) => path.endsWith(`/${code}/index.ts`));
  return merge(en, ...await Promise.all(files.map(([, fetchFile]) => fetchFile())));
}

function isLanguage(code: string | null | undefined): code is Language {
  return Object.keys(LANGUAGES).includes(code ?? "");
}

/** A refusal in words. */
export function explain({ code, details }: Problem): string {
  const key = code.startsWith("unexpected-") ? "unexpected" : code;
  const message = t.refusals[key as keyof Messages["refusals"]] ?? t.refusals["internal-error"];
  return typeof message === "string" ? message : message(details as never);
}
