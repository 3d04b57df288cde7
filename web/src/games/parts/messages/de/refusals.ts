import type { refusals as english } from "../en/refusals.ts";

export const refusals: typeof english = {
  "not-your-turn": "Du bist nicht dran.",
  "vote-for-self": "Niemand kann sich selbst wählen.",
  "cannot-vote": "Diese Person darf diesmal nicht abstimmen.",
  "not-a-candidate": "Diese Person steht nicht zur Wahl.",

  "too-few-cards": ({ fewest }) =>
    `Dieses Spiel braucht mindestens ${fewest} Karten. Nimm einen Stapel dazu.`,
  "no-such-deck": ({ name }: { name?: string }) =>
    name
      ? `Der Stapel „${name}“ fehlt. Füge ihn wieder hinzu oder wähle andere Stapel.`
      : "Wähle mindestens einen Stapel aus diesem Raum.",
  "deck-exists": ({ name }: { name: string }) =>
    `In diesem Raum gibt es schon einen Stapel „${name}“. Nimm einen anderen Namen.`,
  "bad-deck-name": ({ most }) => `Gib dem Stapel einen Namen mit höchstens ${most} Zeichen.`,
  "deck-name-taken": "So heißt schon ein Stapel auf dem Server. Nimm einen anderen Namen.",
  "too-many-decks": ({ most }) =>
    `Pro Raum gehen höchstens ${most} eigene Stapel. Nimm denselben Namen, um einen zu ersetzen.`,
};
