import { computed, signal } from "@preact/signals";
import { language } from "../messages/index.ts";
import { remembered } from "../storage.ts";
import { rankVoices } from "./voiceRanking.ts";
import { isNarratorSpeaking, volumes } from "./sound.ts";

/** With no voices, Firefox neither speaks nor reports a failure. */
const STARTS_WITHIN_MS = 3000;

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

// Some browsers only start to load their voices when first asked for them.
const installed = signal(speech?.getVoices() ?? []);
if (speech) speech.onvoiceschanged = () => installed.value = speech.getVoices();

const savedChoice = remembered("voice");
const choice = signal(savedChoice.get());

/** Those that speak the screen's language, best first. */
export const voices = computed(() =>
  rankVoices(installed.value, language.value, navigator.languages)
);

export const narrator = computed(() =>
  voices.value.find(({ voiceURI }) => voiceURI === choice.value) ?? voices.value[0]
);

export function chooseNarrator({ voiceURI }: SpeechSynthesisVoice) {
  savedChoice.set(choice.value = voiceURI);
}

const unfinished = new Set<SpeechSynthesisUtterance>();

/** Resolves when the speech ends: to true, or to false if this device could not speak. */
export function speak(text: string): Promise<boolean> {
  if (speech && installed.peek().length === 0) installed.value = speech.getVoices();
  const voice = narrator.peek();
  // A device that lists no voices may still speak, but another language's voice would garble it.
  if (!speech || (!voice && installed.peek().length > 0)) return Promise.resolve(false);
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice?.lang ?? language.peek();
  utterance.volume = volumes.narrator.peek();
  if (voice) utterance.voice = voice;
  unfinished.add(utterance);
  isNarratorSpeaking.value = true;
  return new Promise<boolean>((resolve) => {
    const givingUp = setTimeout(() => resolve(false), STARTS_WITHIN_MS);
    utterance.onstart = () => clearTimeout(givingUp);
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => resolve(error === "interrupted" || error === "canceled");
    speech.speak(utterance);
  }).finally(() => {
    unfinished.delete(utterance);
    isNarratorSpeaking.value = unfinished.size > 0;
  });
}

export function stopSpeaking() {
  speech?.cancel();
  unfinished.clear();
  isNarratorSpeaking.value = false;
}

/** A slow voice may finish one line late, but must not fall further behind the picture. */
export function catchUp() {
  if (unfinished.size > 1) stopSpeaking();
}
