import type { Role } from "../../../../protocol.gen.ts";
import type { refusals as english } from "../en/refusals.ts";
import { plural } from "../../../../messages/de/grammar.ts";
import { refusalsOf } from "../roleEntry.ts";
import { roles } from "./roles/index.ts";

const named = (role: Role) => `„${roles[role].name}“`;

export const refusals: typeof english = {
  ...refusalsOf(roles),
  "peaceful-night": "In der ersten Nacht stirbt niemand.",
  "people-still-play": "Es ist noch ein Mensch im Spiel.",
  "accused-already": "Diese Person ist schon angeklagt.",
  "nominated-already": "Du hast heute schon nominiert.",
  "enough-accused": "Es sind schon drei angeklagt.",
  "not-decided": "Die Wölfe sind noch zu stoppen.",
  "you-are-dead": "Tote können das nicht.",
  "said-enough": ({ most }) => `Du kannst nur ${most} Aussagen am Tag machen.`,
  "said-already": "Das hast du gerade schon gesagt.",
  "cannot-say": "Das kannst du gerade nicht sagen. Wähle etwas anderes.",
  "not-your-power": "Diese Fähigkeit hast du nicht.",
  "targets-required": "Wähle erst jemanden.",
  "not-targetable": "Diese Person kannst du nicht wählen.",
  "not-allowed": "Das darfst du mit deiner Rolle nicht wählen.",
  "wrong-target-count": ({ expected }) =>
    plural(expected, { one: "Wähle genau # Person.", other: "Wähle genau # Personen." }),
  "repeated-target": "Wähle jede Person nur einmal.",
  "unexpected": "Das kannst du in diesem Schritt nicht wählen.",
  "already-sheriff": "Jemand anderes muss Hauptmann werden.",
  "no-such-card": "Diese Karte steht nicht zur Wahl.",

  "ballots-required": "Mindestens eine Person muss abstimmen.",
  "not-in-the-tie": "Wähle eine der Personen mit den meisten Stimmen.",
  "votes-twice": "Jede Person darf nur einmal abstimmen.",
  "too-many-votes": ({ most }) => `Zusammen dürfen es höchstens ${most} Stimmen sein.`,
  "tied-election": "Gleichstand. Wählt noch einmal, bis jemand vorn liegt.",
  "not-a-vote": "Gerade läuft keine Abstimmung.",

  "votes-changed": "Eine Stimme hat sich gerade geändert. Prüf das Ergebnis noch einmal.",
  "changes-nothing": "Das würde nichts ändern.",
  "no-groups": "Diese Rolle braucht die zwei Gruppen, und in diesem Spiel gibt es keine.",
  "too-many-own-roles": ({ most }) => `Ein Raum kann bis zu ${most} eigene Rollen haben.`,
  "own-roles-share-a-name":
    "So heißt schon eine andere Rolle. Gib deiner Rolle einen anderen Namen.",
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
    `Es gibt Zusatzkarten für ${named(role)}, aber mit diesen Rollen kann sie niemand nutzen.`,
  "forbidden-card": ({ role }) => `${named(role)} ist hier als Zusatzkarte nicht erlaubt.`,
};
