import { signal } from "@preact/signals";
import { wakeAudio } from "../ui/audio.ts";

interface Tune {
  wave: OscillatorType;
  /** Semitones from the A above middle C. */
  notes: number[];
  secondsApart: number;
  ringsFor: number;
}

const TUNES = {
  chime: { wave: "sine", notes: [7, 12], secondsApart: 0.12, ringsFor: 0.5 },
  night: { wave: "sine", notes: [0, -5, -9, -12], secondsApart: 0.35, ringsFor: 1.4 },
  dawn: { wave: "triangle", notes: [-2, 2, 5, 10], secondsApart: 0.16, ringsFor: 0.9 },
  knell: { wave: "triangle", notes: [-17, -17], secondsApart: 0.7, ringsFor: 1.6 },
  drum: { wave: "triangle", notes: [-24, -24, -24, -19], secondsApart: 0.13, ringsFor: 0.2 },
  miss: { wave: "triangle", notes: [-7, -13], secondsApart: 0.12, ringsFor: 0.3 },
  buzz: { wave: "sawtooth", notes: [-20, -20], secondsApart: 0.15, ringsFor: 0.4 },
  fanfare: { wave: "triangle", notes: [-2, 2, 5, 10, 5, 10], secondsApart: 0.15, ringsFor: 0.8 },
} satisfies Record<string, Tune>;

const VOLUME = 0.25;
const SILENCE = 0.001;

export type Cue = keyof typeof TUNES;

export const isSoundOn = signal(false);

/** Browsers allow this only in answer to a tap, and forget it on a reload. */
export function enableSound() {
  wakeAudio();
  isSoundOn.value = true;
}

export function mute() {
  isSoundOn.value = false;
  globalThis.speechSynthesis?.cancel();
}

export function play(cue: Cue) {
  const audio = isSoundOn.peek() && wakeAudio();
  if (!audio) return;
  const { wave, notes, secondsApart, ringsFor } = TUNES[cue];
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * secondsApart;
    const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + ringsFor);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ringsFor);
  }
}
