import { language } from "../messages/index.ts";

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

// Some browsers only start to load their voices when first asked for them.
speech?.getVoices();

/** A voice on the device comes first: the others need the internet. */
function bestVoice() {
  const fluent = speech?.getVoices().filter(({ lang }) => lang.startsWith(language.peek())) ?? [];
  return fluent.find(({ localService }) => localService) ?? fluent[0];
}

/** Resolves when the speech ends: to true, or to false if this device could not speak. */
export function speak(text: string): Promise<boolean> {
  const voice = bestVoice();
  // A device that lists no voices may still speak, but another language's voice would garble it.
  if (!speech || (!voice && speech.getVoices().length > 0)) return Promise.resolve(false);
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice?.lang ?? language.peek();
  if (voice) utterance.voice = voice;
  return new Promise((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => resolve(error === "interrupted" || error === "canceled");
    speech.speak(utterance);
  });
}

export function stopSpeaking() {
  speech?.cancel();
}
