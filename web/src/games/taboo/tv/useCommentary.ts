import { useEffect, useRef } from "preact/hooks";
import type { TabooView } from "../../../protocol.gen.ts";
import { type Line, useNarration } from "../../../tv/narration.ts";
import { type Cue, play } from "../../../tv/sound.ts";
import { t } from "../messages/index.ts";
import { verdictOf } from "../outcome.ts";
import { teamName } from "../teams.tsx";
import { useTaboo } from "../useTaboo.ts";
import { useTurns } from "../useTurns.ts";
import { inTurn } from "../../../messages/inTurn.ts";
import { useBed, useLastSeconds } from "../../../tv/useSoundtrack.ts";

/**
 * The narrator and the music come between turns. During a turn there are only short sounds, so that
 * the giver is heard. Gives the seconds left, during the last few.
 */
export function useCommentary() {
  const { view, giver } = useTaboo();
  const cards = useTurns().flatMap((turn) => turn.cards);
  useNarration([{ key: `${view.turn}/${view.giver}/${view.stage}`, ...lineOf(view, giver) }]);
  useCueOnRise(cards.filter(({ result }) => result === "completed").length, "chime");
  useCueOnRise(cards.filter(({ result }) => result === "discarded").length, "miss");
  useCueOnRise(view.buzzes.length, "buzz");
  useBed(view.stage === "playing" ? null : view.stage === "over" ? "lobby" : "day");
  return useLastSeconds(view.stage === "playing" ? view.timer : undefined);
}

function lineOf(view: TabooView, giver: string): Omit<Line, "key"> {
  switch (view.stage) {
    case "gathering":
      return { text: t.taboo.gathering.hint };
    case "offered":
      return {
        text: inTurn(t.tv.taboo.upLine, view.turn - 1)(giver, teamName(view.team)),
        cue: "drum",
      };
    case "playing":
      return { text: inTurn(t.tv.taboo.go, view.turn - 1) };
    case "review":
      return { text: inTurn(t.tv.taboo.turnOver, view.turn - 1), cue: "knell" };
    case "over":
      return { text: verdictOf(view), cue: "fanfare" };
  }
}

function useCueOnRise(count: number, cue: Cue) {
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) play(cue);
    before.current = count;
  }, [count]);
}
