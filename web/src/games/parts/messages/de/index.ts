import type { messages as english } from "../en/index.ts";
import { plural } from "../../../../messages/de/grammar.ts";
import { refusals } from "./refusals.ts";

export const messages: typeof english = {
  parts: {
    players: "Mitspielende",
    noLimit: "Kein Limit",
    pick: "Wähle jemanden",
    holdToPeek: "Tippe auf die Karte. Noch ein Tipp verdeckt sie wieder.",
    lastCall: "Kommt zum Schluss! Gleich wird abgestimmt.",
    tally: "Stimmen",
    votes: (count) => plural(count, { one: "# Stimme", other: "# Stimmen" }),

    ballot: {
      confirm: (name) => `${name} wählen`,
      cast: (name) => `Du hast ${name} gewählt`,
      abstain: "Enthalten",
      abstained: "Du enthältst dich",
      mayChange: "Bis alle abgestimmt haben, kannst du deine Stimme ändern.",
    },
  },
  refusals,
};
