import { computed, signal } from "@preact/signals";
import type { Problem } from "../protocol.gen.ts";
import { remembered } from "../storage.ts";
import { en } from "./en/index.ts";

/** The shape that every language has to fill. A message with parameters is a function. */
export type Messages = typeof en;

/** Every language, under its own name. All but English are fetched when needed. */
export const LANGUAGES = {
  en: { name: "English", load: () => Promise.resolve(en) },
  de: { name: "Deutsch", load: async () => (await import("./de/index.ts")).de },
  fr: { name: "Français", load: async () => (await import("./fr/index.ts")).fr },
} satisfies Record<string, { name: string; load: () => Promise<Messages> }>;

export type Language = keyof typeof LANGUAGES;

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
  const messages = await LANGUAGES[next].load().catch(() => null);
  // A slow download must not overrule a later choice.
  if (messages && wanted === next) {
    document.documentElement.lang = next;
    shown.value = { language: next, messages };
  }
  return messages !== null;
}

function isLanguage(code: string | null | undefined): code is Language {
  return Object.hasOwn(LANGUAGES, code ?? "");
}

/** A refusal in words. */
export function explain({ code, details }: Problem): string {
  const key = code.startsWith("unexpected-") ? "unexpected" : code;
  const refusals = { ...t.refusals, ...t.evening.refusals };
  const message = refusals[key as keyof typeof refusals] ?? refusals["internal-error"];
  return typeof message === "string" ? message : message(details as never);
}
