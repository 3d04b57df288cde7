import { chooseLanguage, language } from "../messages/index.ts";
import type { Language } from "../messages/languages.ts";
import { wakeAudio } from "../ui/audio.ts";
import { enableSound, mute, volumes } from "./sound.ts";

let hasSpoken = false;

/** What a player's page needs to work the sound of a document: its own, or that of its stage. */
export const speaker = {
  enableSound,
  mute,
  volumes,
  changeLanguage: (next: Language) => next === language.peek() || chooseLanguage(next),
  /** Safari wants each document's first sound and first speech to come from a tap. */
  answerTap() {
    wakeAudio();
    if (!hasSpoken) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    hasSpoken = true;
  },
};

export type Speaker = typeof speaker;

/** The frame of a player's page, if this TV is the stage inside it. */
export const frame = globalThis.frameElement as (Element & { plugIn?(it: Speaker): void }) | null;
