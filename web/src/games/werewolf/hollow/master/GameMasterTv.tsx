import { t } from "../../../../messages/index.ts";
import type { Square as PublicView } from "../../../../protocol.gen.ts";
import type { Situation } from "../../tv/model.ts";
import { night } from "../../tv/reveals.ts";
import { Square } from "../../tv/Square.tsx";
import { timeOf, useHollow } from "../useHollow.ts";

export function TvScreen() {
  const game = useHollow();
  return <Square game={game} situation={situationOf(game.square)} />;
}

function situationOf(square: PublicView | null): Situation {
  const { day, dayHint: hint } = t.tv.werewolf;
  if (!square) return { title: t.werewolf.deal.when, hint, portrait: "cardBack" };
  return square.phase === "night" ? night(square.turn) : { when: timeOf(square), title: day, hint };
}
