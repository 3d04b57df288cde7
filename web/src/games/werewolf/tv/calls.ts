// What the narrator says in a night with closed eyes. It reads only public facts.

import { inTurn } from "../../../messages/inTurn.ts";
import type { Square } from "../../../protocol.gen.ts";
import type { Line } from "../../../tv/narration.ts";
import type { CallText } from "../messages/roleEntry.ts";
import { t } from "./messages/index.ts";

/** Both are counted back from the end of a call. Five seconds are left once the warning is said. */
const WARNING_MS = 6000;
/** Eyes must be shut before the next role's phone lights up. */
const SLEEP_MS = 2500;

/** A line with its moment on the server's clock. */
export type TimedLine = Line & { at: number };

interface TimedCall {
  who: string;
  startsAt: number;
  endsAt: number;
  /** Picks among the wordings. */
  wording: number;
}

export function linesOfACall({ who, startsAt, endsAt, wording }: TimedCall, square: Square) {
  const text = t.calling, role = text.roles[who];
  const line = (part: string, at: number, ...words: string[]): TimedLine => ({
    key: `call/${wording}/${part}`,
    text: words.join(" "),
    at: Math.max(at, startsAt),
  });
  if (!role) {
    return [
      line("wake", startsAt, inTurn(text.everybodyLooks, wording)),
      line("sleep", endsAt - SLEEP_MS, inTurn(text.closeEyes, wording)),
    ];
  }
  const peek = who === "werewolves" && mayHaveALittleGirl(square)
    ? [inTurn(text.littleGirl, square.turn)]
    : [];
  return [
    line("wake", startsAt, inTurn(text.wake, wording)(role), role.task, ...peek),
    line("warning", endsAt - WARNING_MS, inTurn(text.fiveSeconds, wording)),
    line("sleep", endsAt - SLEEP_MS, inTurn(text.sleep, wording + square.turn)(role)),
  ];
}

const mayHaveALittleGirl = ({ cast, spareCards, players }: Square) =>
  (!cast || cast["little-girl"] || spareCards.includes("little-girl")) &&
  !players.some(({ alive, role }) => !alive && role === "little-girl");

/**
 * For a game master's night, which has no timer: the `previous` call, if
 * it was made tonight, goes to sleep, and the `next` one wakes. `step` tells the steps apart.
 */
export function linesBetweenCalls(
  previous: CallText | null,
  next: CallText | null,
  step: number,
  onACall: boolean,
): Line[] {
  const { closeEyes, openEyes } = onACall ? t.calling.onACall : t.calling;
  const closing = previous?.sleep ?? (next?.sleep && inTurn(closeEyes, step));
  const opening = previous?.sleep && next && !next.sleep && inTurn(openEyes, step);
  return [
    ...closing ? [{ key: `call/${step}/sleep`, text: closing, lingerMs: SLEEP_MS }] : [],
    ...opening ? [{ key: `call/${step}/open`, text: opening }] : [],
    ...next ? [{ key: `call/${step}/wake`, text: next.say }] : [],
  ];
}
