export const refusals = {
  "not-your-turn": "It is not your turn.",
  "vote-for-self": "Players cannot vote for themselves.",
  "cannot-vote": "That player has no vote this time.",
  "not-a-candidate": "That player cannot be voted for.",

  "too-few-cards": ({ fewest }: { fewest: number }) =>
    `This game needs at least ${fewest} cards. Add a deck.`,
  "no-such-deck": ({ name }: { name?: string }) =>
    name
      ? `The deck “${name}” is missing. Add it again, or choose other decks.`
      : "Choose at least one of the room’s decks.",
  "deck-exists": ({ name }: { name: string }) =>
    `This room already has a deck called “${name}”. Choose another name.`,
  "bad-deck-name": ({ most }: { most: number }) =>
    `Give the deck a name of up to ${most} characters.`,
  "deck-name-taken": "The server has a deck of that name. Try another.",
  "too-many-decks": ({ most }: { most: number }) =>
    `A room can keep ${most} decks of its own. To replace one, use its name.`,
};
