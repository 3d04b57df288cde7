import { deckFaults } from "./deckFaults.ts";

export const refusals = {
  "team-too-small": ({ fewest }: { fewest: number }) =>
    `Every team needs at least ${fewest} players.`,
  "no-such-team": "This game has no such team.",
  "already-ready": "You are ready already.",
  "not-started": "The game has not started yet.",
  "not-paused": "The game is not paused.",
  "not-the-giver": "That is up to the clue-giver.",
  "cannot-buzz": "You cannot buzz this card.",
  "buzz-open": "Someone buzzed. Give up the card, or tap “Play on”.",
  "no-such-buzz": "That buzz has already been answered.",

  "no-such-deck": "Choose at least one of the room’s decks.",
  "bad-deck-name": ({ most }: { most: number }) =>
    `Give the deck a name of up to ${most} characters.`,
  "deck-name-taken": "The server has a deck of that name. Try another.",
  "too-many-decks": ({ most }: { most: number }) =>
    `A room can keep ${most} decks of its own. To replace one, use its name.`,
  ...deckFaults,
};
