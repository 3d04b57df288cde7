import type { TabooView } from "../../protocol.gen.ts";
import { t } from "./messages/index.ts";

/** How far the game and the deck have got, as in "Round 2 of 3 · 140 cards left". */
export function progressOf(
  { round, rounds, turn, cardsLeft, unseenCards, isRepeating }: TabooView,
) {
  const text = t.taboo;
  const newLeft = unseenCards < cardsLeft
    ? text.newCardsLeft(unseenCards)
    : text.cardsLeft(cardsLeft);
  return `${rounds ? text.round(round, rounds) : text.turn(turn)} · ${
    isRepeating ? text.repeating : newLeft
  }`;
}
