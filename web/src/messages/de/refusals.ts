import type { Role } from "../../protocol.gen.ts";
import type { refusals as english } from "../en/refusals.ts";
import { plural } from "./grammar.ts";
import { roles } from "./roles.ts";

const named = (role: Role) => `„${roles[role].name}“`;
const onLine = (line: number, cause: string) => `Zeile ${line}: ${cause}`;

export const refusals: typeof english = {
  "unreachable": "Der Server antwortet nicht. Bist du im richtigen WLAN?",
  "bad-request": "Das hat der Server nicht verstanden. Lade die Seite neu.",
  "unauthorized": "Der Server kennt dieses Handy nicht mehr. Versuch es noch mal.",
  "storage-unavailable": "Der Server konnte das nicht speichern. Versuch es noch mal.",
  "too-many-requests": "Der Server hat viel zu tun. Versuch es gleich noch mal.",
  "internal-error": "Da ist etwas schiefgegangen. Versuch es noch mal.",

  "code-blank": "Gib den Code ein, den der Host auf dem Bildschirm hat.",
  "room-not-found": "Kein Raum hat diesen Code. Frag lieber noch mal nach.",
  "room-full": "Dieser Raum ist voll.",
  "room-closed": "Hier läuft das Spiel schon. Niemand kann dazukommen oder gehen.",
  "not-seated": "Nimm erst Platz.",
  "not-host": "Das kann nur der Host.",
  "no-such-seat": "Diese Person ist gegangen.",
  "needs-a-phone": ({ name }) => `Dafür braucht es ein Handy, und ${name} hat keins.`,
  "no-bots-here": "Dieses Spiel geht nicht mit Bots.",
  "game-not-found": "Dieses Spiel hast du nicht in diesem Browser eröffnet.",
  "name-blank": "Gib einen Namen ein, damit die anderen wissen, wer du bist.",
  "name-too-long": ({ most }) => `Ein Name darf höchstens ${most} Zeichen haben.`,
  "name-not-allowed": "Der Name enthält Zeichen, die hier nicht gehen.",
  "name-taken": "So heißt hier schon jemand. Nimm einen anderen Namen.",

  "text-blank": "Schreib erst etwas.",
  "text-too-long": ({ most }) => `Eine Nachricht darf höchstens ${most} Zeichen haben.`,
  "channel-closed": "Dieser Chat ist gerade geschlossen.",

  "unknown-game": "Dieses Spiel hat der Server nicht.",
  "bad-settings": "Diese Hausregeln gehen nicht.",
  "single-game": "In diesem Raum gibt es nur ein Spiel, mit festen Regeln.",
  "game-running": "Es läuft schon ein Spiel.",
  "not-all-ready": "Noch sind nicht alle bereit.",
  "too-few-players": ({ fewest }) => `Ihr müsst mindestens ${fewest} sein.`,
  "too-many-players": ({ most }) => `Hier können höchstens ${most} mitspielen.`,

  "stale-prompt": "Zu spät: Das Spiel ist schon weiter.",
  "game-over": "Das Spiel ist vorbei.",
  "not-playing": "Bei diesem Spiel schaust du zu. Beim nächsten bist du dabei.",
  "paused": "Das Spiel macht Pause.",

  "team-too-small": ({ fewest }) => `Jedes Team braucht mindestens ${fewest} Personen.`,
  "no-such-team": "Dieses Team gibt es hier nicht.",
  "already-ready": "Du bist schon bereit.",
  "not-started": "Das Spiel hat noch nicht begonnen.",
  "not-paused": "Das Spiel macht gerade keine Pause.",
  "not-the-giver": "Das entscheidet, wer gerade erklärt.",
  "cannot-buzz": "Bei dieser Karte kannst du nicht hupen.",
  "buzz-open": "Antworte erst auf das Hupen oder gib die Karte ab.",
  "no-such-buzz": "Dieses Hupen ist schon geklärt.",

  "no-such-deck": "Wähle mindestens einen Stapel aus diesem Raum.",
  "bad-deck-name": ({ most }) => `Gib dem Stapel einen Namen mit höchstens ${most} Zeichen.`,
  "deck-name-taken": "So heißt schon ein Stapel auf dem Server. Nimm einen anderen Namen.",
  "too-many-decks": ({ most }) =>
    `Ein Raum fasst ${most} eigene Stapel. Um einen zu ersetzen, nimm seinen Namen.`,
  "deck-too-big": ({ most }) => `Ein Stapel darf höchstens ${most} KiB groß sein. Teile ihn auf.`,
  "deck-empty": "In diesem Stapel sind keine Karten.",
  "deck-not-utf8": ({ line }) =>
    onLine(line, "Das ist kein UTF-8-Text. Speichere die Tabelle als „CSV UTF-8“."),
  "deck-disabled": ({ line }) => onLine(line, "Im Stapel muss „enabled: true“ stehen."),
  "deck-too-many-cards": ({ line, most }) =>
    onLine(line, `Ein Stapel darf höchstens ${most} Karten haben.`),
  "deck-too-many-words": ({ line, most }) =>
    onLine(line, `Eine Karte darf höchstens ${most} Tabuwörter haben.`),
  "deck-word-too-long": ({ line, most }) =>
    onLine(line, `Ein Wort darf höchstens ${most} Zeichen haben.`),
  "deck-angle-bracket": ({ line }) => onLine(line, "Ein Wort darf weder < noch > enthalten."),
  "deck-bad-character": ({ line }) =>
    onLine(line, "Ein Wort enthält ein unsichtbares oder kaputtes Zeichen. Tippe es neu."),
  "deck-spreadsheet-error": ({ line }) =>
    onLine(line, "In einer Zelle steht ein Tabellenfehler statt eines Wortes."),
  "deck-no-secret": ({ line }) => onLine(line, "Der Karte fehlt der Begriff."),
  "deck-no-words": ({ line }) =>
    onLine(line, "Die Karte hat keine Tabuwörter. Ergänze sie nach einem Komma oder lösche sie."),
  "deck-bad-quotes": ({ line }) =>
    onLine(line, "Ein Anführungszeichen bleibt offen, oder nach dem schließenden folgt Text."),
  "deck-mixed-separators": ({ line }) =>
    onLine(line, "Es ist unklar, wo die Wörter enden. Nimm überall dasselbe Trennzeichen."),
  "deck-unclear-header": ({ line }) =>
    onLine(line, "Überschrift oder Karte? Lösche die Zeile oder beginne mit „Begriff,Tabuwörter“."),
  "deck-unknown-column": ({ line, column }) =>
    onLine(
      line,
      `Spalte ${column} hat eine unbekannte Überschrift. Lösche sie oder nenne sie „Tabu“.`,
    ),
  "deck-numbered-rows": ({ line }) =>
    onLine(line, "Die erste Spalte nummeriert wohl die Karten. Lösche sie oder nenne sie „id“."),
  "deck-bad-yaml": ({ line }) =>
    onLine(line, "Das ist kein gültiges YAML. Prüfe Einrückung, Klammern und Anführungszeichen."),
  "deck-yaml-shape": ({ line }) =>
    onLine(line, "Unter „words“ braucht jeder Begriff eine Liste, etwa „Drachen: [Wind, Schnur]“."),
  "deck-yaml-alias": ({ line }) =>
    onLine(line, "YAML-Aliasse gehen hier nicht. Schreib die Wörter aus."),
  "deck-yaml-enabled": ({ line }) => onLine(line, "„enabled“ muss true oder false sein."),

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
  "nothing-to-undo": "Es gibt nichts zurückzunehmen.",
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
