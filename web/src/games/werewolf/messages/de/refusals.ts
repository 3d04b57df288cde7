import type { Role } from "../../../../protocol.gen.ts";
import type { refusals as english } from "../en/refusals.ts";
import { plural } from "../../../../messages/de/grammar.ts";
import { roles } from "./roles.ts";

const named = (role: Role) => `„${roles[role].name}“`;

export const refusals: typeof english = {
  "you-are-dead": "Tote können das nicht.",
  "not-your-turn": "Du bist nicht dran.",
  "not-your-power": "Diese Kraft hast du nicht.",
  "no-shot": "Du hast keinen Schuss.",
  "targets-required": "Wähle erst jemanden.",
  "not-targetable": "Diese Person kannst du nicht wählen.",
  "not-allowed": "Deine Rolle erlaubt diese Wahl nicht.",
  "cannot-eat-wolf": "Wölfe fressen einander nicht.",
  "not-a-victim": "Nur das Opfer dieser Nacht kann geheilt werden.",
  "life-potion-spent": "Der Heiltrank ist verbraucht.",
  "death-potion-spent": "Der Gifttrank ist verbraucht.",
  "both-potions-on-one": "Niemand kann beide Tränke trinken.",
  "wrong-target-count": ({ expected }) =>
    plural(expected, { one: "Wähle genau # Person.", other: "Wähle genau # Personen." }),
  "repeated-target": "Wähle jede Person nur einmal.",
  "unexpected": "Diese Wahl gehört nicht zu diesem Schritt.",
  "already-banned": "Diese Person hat ihre Stimme schon verloren.",
  "already-charmed": "Diese Person ist schon verzaubert.",
  "already-eaten": "Diese Person ist heute Nacht schon das Opfer.",
  "already-sheriff": "Der Orden muss an jemand anderen gehen.",
  "cannot-charm-self": "Der Flötenspieler muss jemand anderen verzaubern.",
  "cannot-eat-self": "Der weiße Werwolf muss einen anderen Wolf wählen.",
  "cannot-look-at-self": "Die Seherin muss jemand anderen ansehen.",
  "cannot-love-self": "Nach euren Hausregeln darf Amor sich nicht selbst wählen.",
  "cannot-protect-twice": "Der Beschützer darf niemanden zwei Nächte in Folge schützen.",
  "cannot-worship-self": "Das wilde Kind kann nicht sein eigenes Vorbild sein.",
  "must-eat-wolf": "Der weiße Werwolf frisst nur Wölfe.",
  "only-the-pack-infects": "Nur das Opfer des Rudels kann verwandelt werden.",
  "no-vile-father": "Kein Wolf hat die Kraft zu verwandeln.",
  "infection-spent": "Die Verwandlung ist schon verbraucht.",
  "no-judge": "Es gibt keinen Richter, der noch eine Abstimmung verlangen könnte.",
  "judge-powerless": "Der Richter hat seine Kraft verloren.",
  "judge-has-no-sign": "Der Richter hat noch kein Zeichen gewählt.",
  "judge-requests-spent": "Der Richter hat keine Abstimmung mehr übrig.",
  "no-servant": "Keine ergebene Magd kann diese Rolle übernehmen.",
  "no-such-card": "Diese Karte steht nicht zur Wahl.",
  "thief-must-steal": "Alle Zusatzkarten sind Wölfe, also muss der Dieb eine nehmen.",
  "side-required": "Wähle erst eine Seite.",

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
  "thief-card-count": ({ expected }) =>
    plural(expected, {
      one: "Der Dieb braucht genau # Zusatzkarte.",
      other: "Der Dieb braucht genau # Zusatzkarten.",
    }),
  "actor-card-count": ({ most }) => `Der Gaukler braucht 1 bis ${most} Zusatzkarten.`,
  "forbidden-card": ({ role }) => `${named(role)} geht nicht als diese Zusatzkarte.`,
  "group-too-small": ({ fewest }) =>
    `Beide Gruppen des Greises brauchen mindestens ${fewest} Personen.`,
};
