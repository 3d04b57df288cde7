import type { messages as english } from "../en/index.ts";
import { plural } from "../../../../messages/de/grammar.ts";

export const messages: typeof english = {
  parts: {
    players: "Mitspielende",
    noLimit: "Kein Limit",
    pick: "Wähle jemanden",
    holdToPeek: "Zum Ansehen halten oder tippen",
    lastCall: "Kommt zum Schluss! Gleich wird abgestimmt.",
    tally: "Stimmen",
    votes: (count) => plural(count, { one: "# Stimme", other: "# Stimmen" }),

    ballot: {
      confirm: (name) => `${name} wählen`,
      cast: (name) => `Du hast ${name} gewählt`,
      abstain: "Enthalten",
      abstained: "Du enthältst dich",
      mayChange: "Bis zur Auszählung kannst du deine Stimme ändern.",
    },
  },
};
