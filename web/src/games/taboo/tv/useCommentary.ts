import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../messages/index.ts";
import type { TabooView } from "../../../protocol.gen.ts";
import { type Line, useNarration } from "../../../tv/narration.ts";
import { type Cue, play } from "../../../tv/sound.ts";
import { verdictOf } from "../Ending.tsx";
import { teamName } from "../teams.tsx";
import { useTaboo } from "../useTaboo.ts";
import { useTurns } from "../useTurns.ts";

/** The narrator speaks between turns. During a turn it only plays sounds, so the giver is heard. */
export function useCommentary() {
  const { view, giver } = useTaboo();
  const cards = useTurns().flatMap((turn) => turn.cards);
  useNarration([{ key: `${view.turn}/${view.giver}/${view.stage}`, ...lineOf(view, giver) }]);
  useCueOnRise(cards.filter(({ result }) => result === "completed").length, "chime");
  useCueOnRise(cards.filter(({ result }) => result === "discarded").length, "miss");
  useCueOnRise(view.buzzes.length, "buzz");
}

function lineOf(view: TabooView, giver: string): Omit<Line, "key"> {
  switch (view.stage) {
    case "gathering":
      return { text: t.taboo.gathering.hint };
    case "offered":
      return { text: t.tv.taboo.upLine(giver, teamName(view.team)), cue: "drum" };
    case "playing":
      return { text: t.tv.taboo.go };
    case "review":
      return { text: t.tv.taboo.turnOver, cue: "knell" };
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
