/** Each language's name for itself, by the code that names its folders of messages. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  fr: "Français",
};

export type Language = keyof typeof LANGUAGES;

/** These have every message, so a phone in one of them need not fetch the English. */
export const COMPLETE: Language[] = ["en", "de", "fr"];
