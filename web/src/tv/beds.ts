import { playTone, playWind, type Tone } from "./synth.ts";

const RATE = 22050;
/** Notes that ring past the end of a loop are folded into its start. */
const TAIL_SECONDS = 5;

/** A note for each step, or null for a rest. It repeats until the loop is full. */
interface Part extends Omit<Tone, "note" | "at"> {
  notes: (number | null)[];
  /** How many of the bed's steps each note lasts. */
  every?: number;
}

interface Score {
  secondsAStep: number;
  steps: number;
  parts: Part[];
  wind?: number;
}

/** Reads a line such as "3 . 7 10", where a dot is a rest. */
const notes = (line: string) => line.split(/\s+/).map((note) => note === "." ? null : Number(note));

const SCORES = {
  lobby: {
    secondsAStep: 0.4,
    steps: 48,
    parts: [
      {
        wave: "sine",
        level: 0.3,
        ringsFor: 1.8,
        every: 3,
        notes: notes("-21 -26 -24 -29 -28 -21 -19 -26"),
      },
      {
        wave: "triangle",
        level: 0.1,
        ringsFor: 0.7,
        notes: notes(". -5 -2 . -7 -2 . -5 0 . -5 -2 . -4 0 . -5 -2 . -4 0 . -7 -2"),
      },
      {
        wave: "sine",
        level: 0.18,
        ringsFor: 1.8,
        notes: notes(
          "7 . 10 5 . 2 3 . 7 2 . . 0 3 8 7 . 3 5 . 0 2 . . " +
            "7 10 15 14 . 10 12 . 7 10 . . 8 . 12 10 7 3 5 . 8 5 2 .",
        ),
      },
    ],
  },
  night: {
    secondsAStep: 0.5,
    steps: 40,
    wind: 0.3,
    parts: [
      {
        wave: "triangle",
        level: 0.16,
        swellsFor: 2,
        ringsFor: 2.9,
        every: 5,
        notes: notes("-24 -24 -28 -28 -31 -31 -29 -29"),
      },
      {
        wave: "sine",
        level: 0.1,
        swellsFor: 2,
        ringsFor: 2.9,
        every: 5,
        notes: notes("-9 -5 -9 -12 -4 -7 -10 -13"),
      },
      {
        wave: "sine",
        level: 0.1,
        ringsFor: 3,
        every: 2,
        notes: notes("12 . . 7 . 8 . . 3 . 5 . . 8 . 7 . . -1 ."),
      },
      {
        wave: "sine",
        level: 0.025,
        ringsFor: 0.1,
        every: 0.2,
        notes: notes("39 39 39 . . . . . . . 38 38 . . . . . . . ."),
      },
    ],
  },
  day: {
    secondsAStep: 0.3,
    steps: 64,
    parts: [
      {
        wave: "triangle",
        level: 0.24,
        ringsFor: 0.9,
        every: 4,
        notes: notes("-19 -24 -19 -24 -21 -26 -23 -24"),
      },
      {
        wave: "sine",
        level: 0.12,
        ringsFor: 0.7,
        every: 2,
        notes: notes(". -4 . 0 . -4 -2 0 . -5 . -2 . -4 -5 . . 5 . 3 0 . -4 . . -2 . 3 . 1 0 ."),
      },
    ],
  },
  vote: {
    secondsAStep: 0.25,
    steps: 64,
    parts: [
      {
        wave: "triangle",
        level: 0.32,
        ringsFor: 0.5,
        notes: notes("-24 . -24 -24 . -24 -23 . -24 . -24 -24 . -21 -22 -23"),
      },
      { wave: "sine", level: 0.04, ringsFor: 0.06, every: 2, notes: notes("27 22") },
      {
        wave: "sine",
        level: 0.12,
        swellsFor: 2.5,
        ringsFor: 2.4,
        every: 16,
        notes: notes("-5 -4 -3 -1"),
      },
    ],
  },
} satisfies Record<string, Score>;

export type Bed = keyof typeof SCORES;

/** A seamless loop. It is rendered once, away from the page's thread, so a slow TV can play it. */
export async function renderBed(bed: Bed): Promise<AudioBuffer> {
  const { secondsAStep, steps, parts, wind }: Score = SCORES[bed];
  const seconds = secondsAStep * steps, length = Math.round(seconds * RATE);
  const studio = new OfflineAudioContext(1, length + TAIL_SECONDS * RATE, RATE);
  for (const { notes, every = 1, ...tone } of parts) {
    for (let count = 0; count * every < steps; count++) {
      const note = notes[count % notes.length] ?? null, at = count * every * secondsAStep;
      if (note !== null) playTone(studio.destination, { ...tone, note, at });
    }
  }
  if (wind) playWind(studio.destination, seconds, wind);
  const samples = (await studio.startRendering()).getChannelData(0);
  const loop = studio.createBuffer(1, length, RATE);
  samples.subarray(length).forEach((sample, at) => samples[at]! += sample);
  loop.getChannelData(0).set(samples.subarray(0, length));
  return loop;
}
