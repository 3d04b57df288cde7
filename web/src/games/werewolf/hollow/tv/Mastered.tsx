import { t } from "../../../../messages/index.ts";
import type { Square } from "../../../../protocol.gen.ts";
import type { Situation } from "../../tv/model.ts";
import { night } from "../../tv/reveals.ts";
import { timeOf, useHollow } from "../useHollow.ts";
import { HollowSquare } from "./HollowSquare.tsx";

export function TvScreen() {
  return <HollowSquare situation={situationOf(useHollow().square)} />;
}

function situationOf(square: Square | null): Situation {
  const { day, dayHint: hint } = t.tv.werewolf;
  if (!square) return { title: t.classic.steps.reveal, hint, portrait: "cardBack" };
  return square.phase === "night" ? night(square.turn) : { when: timeOf(square), title: day, hint };
}
