import type { Role } from "../../../../protocol.gen.ts";
import type { refusals as english } from "../en/refusals.ts";
import { plural } from "../../../../messages/de/grammar.ts";
import { roles } from "./roles/index.ts";

const named = (role: Role) => `„${roles[role].name}“`;

export const refusals: typeof english = {
  "you-are-dead": "Tote können das nicht.",
  "not-your-turn": "Du bist nicht dran.",
  "not-your-power": "Diese Kraft hast du nicht.",
  "targets-required": "Wähle erst jemanden.",
  "not-targetable": "Diese Person kannst du nicht wählen.",
  "not-allowed": "Deine Rolle erlaubt diese Wahl nicht.",
  "wrong-target-count": ({ expected }) =>
    plural(expected, { one: "Wähle genau # Person.", other: "Wähle genau # Personen." }),
  "repeated-target": "Wähle jede Person nur einmal.",
  "unexpected": "Diese Wahl gehört nicht zu diesem Schritt.",
  "already-sheriff": "Der Orden muss an jemand anderen gehen.",
  "no-such-card": "Diese Karte steht nicht zur Wahl.",

  "ballots-required": "Diese Abstimmung braucht mindestens eine Stimme.",
  "vote-for-self": "Niemand kann sich selbst wählen.",
  "cannot-vote": "Diese Person hat diesmal keine Stimme.",
  "not-a-candidate": "Diese Person steht nicht zur Wahl.",
  "not-in-the-tie": "Wähle eine der Personen, die gleichauf liegen.",
  "votes-twice": "Alle stimmen nur einmal ab.",
  "too-many-votes": ({ most }) => `Zusammen dürfen es höchstens ${most} Stimmen sein.`,
  "tied-election": "Gleichstand. Wählt noch einmal, bis jemand vorn liegt.",
  "not-a-vote": "Gerade gibt es nichts abzustimmen.",

  "not-the-master": "Das kann nur die Spielleitung.",
  "not-dealt": "Verteile erst die Karten.",
  "role-not-in-cast": ({ role }) => `Es ist keine Karte ${named(role)} mehr übrig.`,

  "no-wolf": "Ihr braucht mindestens einen Werwolf.",
  "no-villager": "Ihr braucht mindestens eine Rolle, die kein Werwolf ist.",
  "more-roles-than-players": ({ roles, players }) =>
    `Mehr Rollen (${roles}) als Personen (${players}): Streich eine Rolle oder hol jemanden dazu.`,
  "too-many-of-role": ({ role, most }) =>
    plural(most, {
      one: `Es gibt nur eine Karte ${named(role)}, Zusatzkarten mitgezählt.`,
      other: `Es gibt nur # Karten ${named(role)}, Zusatzkarten mitgezählt.`,
    }),
  "too-few-of-role": ({ role, fewest }) => `Die Rolle ${named(role)} braucht ${fewest} Personen.`,
  "cards-without-owner": ({ role }) =>
    `Die Rolle ${named(role)} hat Zusatzkarten, kann sie in dieser Auswahl aber nicht nutzen.`,
  "forbidden-card": ({ role }) => `${named(role)} geht nicht als diese Zusatzkarte.`,
};
