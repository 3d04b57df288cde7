import { useEffect, useReducer } from "preact/hooks";
import type { TellingView } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

interface Paced {
  /** How long it would like to take. All lines are stretched or squeezed into the server's time. */
  ms: number;
}

/** Where the server's timeline stands among these lines. Every screen works out the same. */
export function useTelling<Line extends Paced>(
  linesOf: (telling: TellingView) => Line[],
  lagMs = 0,
) {
  const { room, connection: { clock } } = useRoom();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const left = room.tellings
    .filter(({ endsAt }) => clock.msUntil(endsAt + lagMs) > 0)
    .flatMap((telling) => spread(linesOf(telling), telling, lagMs))
    .filter(({ until }) => clock.msUntil(until) > 0);
  const [next] = left;
  const hasBegun = next !== undefined && clock.msUntil(next.from) === 0;

  useEffect(() => {
    if (!next) return;
    const alarm = setTimeout(redraw, clock.msUntil(hasBegun ? next.until : next.from));
    return () => clearTimeout(alarm);
  });

  return {
    isTelling: next !== undefined,
    current: hasBegun ? next.line : undefined,
    untold: left.slice(Number(hasBegun)).map(({ line }) => line),
  };
}

function spread<Line extends Paced>(lines: Line[], telling: TellingView, lagMs: number) {
  const scale = (telling.endsAt - telling.startsAt) / lines.reduce((sum, { ms }) => sum + ms, 0);
  let time = telling.startsAt + lagMs;
  return lines.map((line) => ({ line, from: time, until: time += line.ms * scale }));
}
