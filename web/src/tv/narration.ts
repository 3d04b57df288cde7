import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../messages/index.ts";
import { useRoom } from "../room/context.ts";
import { type Cue, enableSound, isSoundOn, play } from "./sound.ts";
import { catchUp, speak, stopSpeaking } from "./voice.ts";

/** If the narrator falls behind the game, lines older than this are skipped. */
const STALE_AFTER_MS = 30_000;
const GLANCE_MS = 1200;
const READING_MS_PER_LETTER = 45;
/** Some voices never report their end, so they get this many times the reading time. */
const SPEECH_TIMEOUT_FACTOR = 3;

/** One thing for the narrator to say. */
export interface Line {
  /** Identifies the line. It stays the same for the whole game, and in every language. */
  key: string;
  text: string;
  cue?: Cue;
  /** When it happened. A line without a time is never skipped for being old. */
  at?: number;
  /** Extra time on the screen, for a line that comes with more to look at. */
  lingerMs?: number;
  /** It is on the screen already, and needs no caption. */
  isShown?: boolean;
  /** It takes its turn, but the narrator does not read it. */
  isSilent?: boolean;
}

export const caption = signal("");

/** Whether the current game's screen appears in the middle of it, and not at its start. */
export const JoinedMidway = createContext(false);

/** So it does if the game began before this screen connected, or if the podium has been up. */
export function useJoinedMidway() {
  const { room: { match, showsPodium }, isRunning } = useRoom(), joined = useRef(match);
  if (showsPodium && !isRunning) joined.current = match;
  return match === joined.current;
}

/** Tells each line once, in order. Returns those still to tell, the current one first. */
export function useNarration<Told extends Line>(lines: readonly Told[]): Told[] {
  const { clock } = useRoom().connection;
  const joinedMidway = useContext(JoinedMidway);
  const [missed] = useState(() => new Set(joinedMidway ? lines.map(({ key }) => key) : []));
  const [told, setTold] = useState<ReadonlySet<string>>(new Set());
  const [started] = useState(new Set<string>());

  const isFresh = ({ key, at }: Line) =>
    at === undefined || started.has(key) || clock.msUntil(at + STALE_AFTER_MS) > 0;
  const pending = lines.filter((line) =>
    !told.has(line.key) && !missed.has(line.key) && isFresh(line)
  );

  const [current] = pending;
  useLayoutEffect(() => {
    if (!current) return;
    const { key } = current;
    const isAloud = !started.has(key);
    started.add(key);
    tell(current, isAloud).then(() => setTold((others) => new Set(others).add(key)));
    return () => {
      caption.value = "";
      stopSpeaking();
    };
  }, [current?.key]);
  return pending;
}

/** Tells the line that a timeline has reached. A line without text leaves the last caption up. */
export function useLineOfTimeline(line?: Line) {
  useLayoutEffect(() => {
    if (line?.cue) play(line.cue);
    if (!line?.text) return;
    caption.value = line.text;
    catchUp();
    if (isSoundOn.peek()) speak(line.text);
  }, [line?.key]);
  const isTelling = line !== undefined;
  useLayoutEffect(() => () => void (isTelling && (caption.value = "")), [isTelling]);
}

async function tell({ text, cue, lingerMs = 0, isShown, isSilent }: Line, isAloud: boolean) {
  caption.value = isShown ? "" : text;
  if (isAloud && cue) play(cue);
  const speaking = isAloud && !isSilent && isSoundOn.peek() && speak(text);
  await Promise.all([
    wait(readingMs(text) + lingerMs),
    Promise.race([speaking, wait(SPEECH_TIMEOUT_FACTOR * readingMs(text))]),
  ]);
}

/** Turns the sound on, plays a sample, and says so if the device has no voice. */
export async function testSound() {
  const { sample, noVoice } = t.tv.sound;
  enableSound();
  play("chime");
  stopSpeaking();
  caption.value = sample;
  const hasEnded = wait(SPEECH_TIMEOUT_FACTOR * readingMs(sample)).then(() => true);
  if (!await Promise.race([speak(sample), hasEnded])) caption.value = noVoice;
  await wait(readingMs(noVoice));
  if (caption.value === sample || caption.value === noVoice) caption.value = "";
}

const readingMs = (text: string) => GLANCE_MS + READING_MS_PER_LETTER * text.length;
const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
