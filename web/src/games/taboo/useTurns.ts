import type { CardResolved } from "../../protocol.gen.ts";
import { useGame } from "../../room/useGame.ts";

export interface PlayedTurn {
  turn: number;
  team: number;
  giver: number;
  cards: CardResolved[];
}

/** The finished cards by turn, newest turn first. A correction replaces the card's result. */
export function useTurns(): PlayedTurn[] {
  const { log } = useGame<"taboo">();
  const turns = new Map<number, PlayedTurn>();
  for (const { event } of log) {
    if (event.type !== "card-resolved") continue;
    const { turn, team, giver, word } = event;
    const played = turns.get(turn) ?? { turn, team, giver, cards: [] };
    played.cards[word - 1] = event;
    turns.set(turn, played);
  }
  return [...turns.values()].reverse();
}
