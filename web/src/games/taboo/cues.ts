import { wakeAudio } from "../../ui/audio.ts";

const RASP_HERTZ = 140;
const RASP_SECONDS = 0.35;
const SHAKE_MS = [150, 60, 150];

/** The buzzer's sound. Browsers play it only in answer to a tap. */
export function rasp() {
  const audio = wakeAudio();
  if (!audio) return;
  const tone = new OscillatorNode(audio, { type: "sawtooth", frequency: RASP_HERTZ });
  tone.connect(new GainNode(audio, { gain: 0.3 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + RASP_SECONDS);
}

/** Alerts a giver who is not looking at the phone. Browsers allow it only after a first tap. */
export function shake() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(SHAKE_MS);
}
