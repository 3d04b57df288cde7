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
};
