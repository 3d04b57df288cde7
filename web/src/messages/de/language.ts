import type { language as english } from "../en/language.ts";

export const language: typeof english = {
  label: "Sprache",
  loadFailed: "Die Sprache wurde nicht geladen. Lade die Seite neu.",
};
