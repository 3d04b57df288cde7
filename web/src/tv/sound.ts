import { effect, signal } from "@preact/signals";
import { remembered } from "../storage.ts";
import { wakeAudio } from "../ui/audio.ts";
import { type Bed, renderBed } from "./beds.ts";
import { playTone } from "./synth.ts";

interface Tune {
  wave: OscillatorType;
  /** Semitones from the A above middle C. */
  notes: number[];
  secondsApart: number;
  ringsFor: number;
}

const TUNES = {
  chime: { wave: "sine", notes: [7, 12], secondsApart: 0.12, ringsFor: 0.5 },
  yourTurn: { wave: "sine", notes: [10, 14, 17], secondsApart: 0.1, ringsFor: 0.6 },
  night: { wave: "sine", notes: [0, -5, -9, -12], secondsApart: 0.35, ringsFor: 1.4 },
  dawn: { wave: "triangle", notes: [-2, 2, 5, 10], secondsApart: 0.16, ringsFor: 0.9 },
  knell: { wave: "triangle", notes: [-17, -17], secondsApart: 0.7, ringsFor: 1.6 },
  drum: { wave: "triangle", notes: [-24, -24, -24, -19], secondsApart: 0.13, ringsFor: 0.2 },
  miss: { wave: "triangle", notes: [-7, -13], secondsApart: 0.12, ringsFor: 0.3 },
  buzz: { wave: "sawtooth", notes: [-20, -20], secondsApart: 0.15, ringsFor: 0.4 },
  fanfare: { wave: "triangle", notes: [-2, 2, 5, 10, 5, 10], secondsApart: 0.15, ringsFor: 0.8 },
  tick: { wave: "triangle", notes: [3], secondsApart: 0, ringsFor: 0.2 },
  roll: { wave: "triangle", notes: Array(16).fill(-24), secondsApart: 0.08, ringsFor: 0.15 },
  pulse: { wave: "triangle", notes: [-22, -26], secondsApart: 0.18, ringsFor: 0.3 },
} satisfies Record<string, Tune>;

const CUE_LEVEL = 0.35;
const UNDER_THE_NARRATOR = 0.25;
const FADE_SECONDS = 0.5;

export type Cue = keyof typeof TUNES;

function volume(name: string, usual: number) {
  const saved = remembered(`volume.${name}`);
  const level = signal(Number(saved.get() ?? usual));
  effect(() => saved.set(String(level.value)));
  return level;
}

/** From 0 to 1. The short sounds go with the music. */
export const volumes = { music: volume("music", 0.7), narrator: volume("narrator", 1) };
export const isSoundOn = signal(false);
export const isNarratorSpeaking = signal(false);
/** The music of the scene. */
export const bed = signal<Bed | null>(null);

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
  // Whoever turns the music off still wants to be called.
  const level = CUE_LEVEL *
    Math.max(volumes.music.peek(), cue === "yourTurn" ? volumes.narrator.peek() : 0);
  for (const [index, note] of level > 0 ? notes.entries() : []) {
    const at = audio.currentTime + index * secondsApart;
    playTone(audio.destination, { wave, note, at, ringsFor, level });
  }
}

const loops: Partial<Record<Bed, Promise<AudioBuffer>>> = {};

// Plays the bed, and fades it out when the next one begins.
effect(() => {
  const name = bed.value, audio = isSoundOn.value && wakeAudio();
  if (!audio || !name) return;
  const source = new AudioBufferSourceNode(audio, { loop: true });
  const fader = new GainNode(audio, { gain: 0 });
  const fadeTo = (level: number) =>
    fader.gain.setTargetAtTime(level, audio.currentTime, FADE_SECONDS / 3);
  source.connect(fader).connect(audio.destination);
  source.start();
  (loops[name] ??= renderBed(name)).then((loop) => source.buffer = loop);
  const stopFollowing = effect(() => {
    fadeTo(volumes.music.value * (isNarratorSpeaking.value ? UNDER_THE_NARRATOR : 1));
  });
  return () => {
    stopFollowing();
    fadeTo(0);
    source.stop(audio.currentTime + 2 * FADE_SECONDS);
  };
});
