import type { Phase } from "../../../../protocol.gen.ts";
import type { hollowSetup as english } from "../en/hollowSetup.ts";
import { list, plural } from "../../../../messages/de/grammar.ts";
import { shell } from "../../../../messages/de/shell.ts";

const interval = (nights: number) =>
  nights ? plural(nights, { one: "Jede Nacht", other: "Alle # Nächte" }) : "Nur in Nacht 1";

const options: typeof english.options = {
  hideCast: { label: "Geheime Rollenauswahl", hint: "Niemand erfährt, welche Rollen mitspielen." },
  revealOnDeath: { label: "Tote aufdecken", hint: "Wer stirbt, zeigt die eigene Karte." },
  skipIdleCalls: {
    label: "Untätige Rollen auslassen",
    hint: "Wer nichts zu tun hat, wird nicht geweckt.",
  },
  votesMayBeSkipped: {
    label: "Abstimmung darf ausfallen",
    hint: "Ein Tag darf ohne Urteil enden.",
  },
  voteSeconds: { label: "Zeit zum Abstimmen", describe: shell.duration },
  hasSheriff: { label: "Hauptmann wählen", hint: "Stirbt er, gibt er den Orden weiter." },
  electionTurn: { label: "Runde der Wahl" },
  electionPhase: {
    label: "Zeitpunkt der Wahl",
    describe: (phase: Phase) => phase === "night" ? "Vor der Nacht" : "Am Tag",
  },
  sheriffVotesTwice: { label: "Die Stimme des Hauptmanns zählt doppelt" },
  sheriffSettlesTies: {
    label: "Der Hauptmann entscheidet bei Gleichstand",
    hint: "Sonst gibt es eine Stichwahl.",
  },
  wolvesMayEatWolves: {
    label: "Wölfe dürfen Wölfe fressen",
    hint: "Außer es lebt nur noch einer.",
  },
  bigBadWolfMourns: {
    label: "Der große böse Wolf trauert",
    hint: "Kein zweites Opfer, sobald ein Wolf tot ist.",
  },
  whiteWerewolfInterval: { label: "Der weiße Werwolf erwacht", describe: interval },
  seerIsTalkative: {
    label: "Geschwätzige Seherin",
    hint: "Das Dorf hört, was sie sah, aber nicht, bei wem.",
  },
  seerSeesRoles: { label: "Die Seherin sieht Rollen", hint: "Sonst nur die Seite." },
  loversSeeRoles: { label: "Die Verliebten verraten sich ihre Rollen" },
  cupidWinsWithLovers: {
    label: "Amor gewinnt mit den Verliebten",
    hint: "Dann darf er sich nicht selbst wählen.",
  },
  witchSeesVictims: { label: "Die Hexe sieht die Opfer" },
  guardCoversLittleGirl: { label: "Der Beschützer kann das Mädchen retten" },
  guardMayRepeat: {
    label: "Der Beschützer darf wiederholen",
    hint: "Dieselbe Person, zwei Nächte in Folge.",
  },
  ancientLives: { label: "Leben des Alten gegen die Wölfe" },
  ancientTakesRevenge: {
    label: "Der Alte rächt sich",
    hint: "Tötet ihn das Dorf, verliert es seine Kräfte.",
  },
  idiotDiesWithAncient: {
    label: "Der Dorfdepp stirbt mit dem Alten",
    hint: "Nur wenn er aufgedeckt ist.",
  },
  sistersInterval: { label: "Die Schwestern treffen sich", describe: interval },
  brothersInterval: { label: "Die Brüder treffen sich", describe: interval },
  foxLosesPowerOnMiss: {
    label: "Der Fuchs kann seine Kraft verlieren",
    hint: "Sobald er keinen Wolf wittert.",
  },
  bearGrowlsAtTamer: { label: "Der Bär brummt, wenn sein Bärenführer verwandelt ist" },
  judgeRequests: { label: "Extra-Abstimmungen des Richters" },
  thiefMustTakeWolf: {
    label: "Der Dieb muss einen Wolf nehmen",
    hint: "Wenn alle Zusatzkarten Wölfe sind.",
  },
  thiefCards: { label: "Zusatzkarten für den Dieb" },
  revealThiefCard: { label: "Neue Karte des Diebes verkünden" },
  revealWildChildTurning: { label: "Verwandlung des wilden Kindes verkünden" },
  revealDogWolfSide: { label: "Seite des Wolfshunds verkünden" },
  dogWolfSideIsRandom: { label: "Seite des Wolfshunds auslosen" },
  charmsPerNight: { label: "Verzauberte pro Nacht" },
  piperPowerlessAsWolf: {
    label: "Verwandlung stoppt den Flötenspieler",
    hint: "Kein Zauber, kein Alleinsieg.",
  },
  revealCharmed: { label: "Verzauberte verkünden" },
  ravenPenalty: { label: "Zusätzliche Stimmen durch den Raben" },
  actorPowerlessAsWolf: { label: "Verwandlung stoppt den Gaukler" },
  manipulatorPowerlessAsWolf: { label: "Verwandlung stoppt den Greis" },
};

export const hollowSetup: typeof english = {
  chooseCast: "Rollen wählen",
  castings: {
    suggested: { label: "Vorschlag", hint: "Rollen, die zur Größe eurer Runde passen." },
    custom: { label: "Eigene", hint: "Auf die übrigen Plätze kommen einfache Dorfbewohner." },
    random: { label: "Zufall", hint: "Die Rollen werden beim Start ausgelost." },
  },
  kinds: {
    werewolf: "Das Rudel",
    villager: "Das Dorf",
    ambiguous: "Wer die Seite wechseln kann",
    lonely: "Wer allein gewinnt",
  },
  more: (role) => `Mehr: ${role}`,
  fewer: (role) => `Weniger: ${role}`,
  bestFrom: (players) => `Am besten ab ${players} Personen.`,
  clearCast: "Auswahl leeren",
  castIsSecret: "Die Rollen sind geheim.",
  castIsSound: (players, villagers) =>
    villagers === 0 ? `Bereit für ${players} Personen.` : plural(villagers, {
      one: `Bereit für ${players} Personen, mit einem einfachen Dorfbewohner.`,
      other: `Bereit für ${players} Personen, mit # einfachen Dorfbewohnern.`,
    }),
  spareCard: (number) => `Zusatzkarte ${number}`,
  noCard: "Keine",
  spareCardsNeeded: (roles) => `Diese Zusatzkarten beiseitelegen: ${list(roles)}.`,
  groups: "Die zwei Gruppen",
  group: (number) => `Gruppe ${number}`,
  groupsHint: "Tippe jemanden an, um die Person in die andere Gruppe zu setzen.",

  options,
  topics: {
    game: "Das Spiel",
    sheriff: "Hauptmann",
    werewolves: "Alle Werwölfe",
    lovers: "Die Verliebten",
    charmed: "Die Verzauberten",
  },
  on: "An",
  off: "Aus",
  otherRoles: "Regeln für andere Rollen",
  resetRules: "Zurück zu den üblichen Regeln",
  changedRules: "Anders als üblich",
  usualRules: "Alle Regeln sind wie üblich.",

  howToPlay: [
    {
      title: "Das Dorf hat ein Geheimnis",
      text: "Alle bekommen eine geheime Rolle. Ein paar sind Werwölfe und kennen einander. " +
        "Das Dorf gewinnt, wenn kein Wolf übrig ist, und die Wölfe, wenn nur Wölfe übrig sind. " +
        "Die Verliebten und einige Einzelrollen gewinnen auf ihre eigene Art.",
    },
    {
      title: "In der Nacht",
      text: "Das Dorf schläft. Die Rollen erwachen nacheinander und nutzen ihre Kräfte, " +
        "und die Wölfe wählen ein Opfer.",
    },
    {
      title: "Am Tag",
      text: "Das Dorf erfährt, wer gestorben ist, streitet und wählt jemanden raus. " +
        "Ein Tod kann den nächsten bringen, und die Toten schweigen.",
    },
  ],
  reference: "Rollen und Regeln",
  nightOrder: "Wer wann erwacht",
  nightOrderHint: "Aufgerufen werden nur Rollen, die mitspielen, manche nur in bestimmten Nächten.",
  villageCalls: {
    "elect": "Alle wählen einen Hauptmann",
    "angel-vote": "Alle stimmen ab, falls ein Engel mitspielt",
  },
  optionDefaults: "Die üblichen Regeln",
};
