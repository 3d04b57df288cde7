import { list, plural } from "../../../../../messages/de/grammar.ts";
import type { sideChangers as english } from "../../en/roles/sideChangers.ts";
import { anyone, camp, cardTaken, secret, task, VILLAGE_GOAL } from "./phrases.ts";

export const sideChangers: typeof english = {
  thief: {
    name: "Dieb",
    identity: "der Dieb",
    power: "Darf in der ersten Nacht seine Rolle gegen eine Zusatzkarte tauschen.",
    goal: "Du gewinnst mit deiner neuen Rolle. Nimmst du keine, gewinnst du mit dem Dorf.",
    calls: {
      steal: secret(
        "Der Dieb",
        "Sieh dir die Zusatzkarten an. Nimmst du eine?",
        "Zeig die Karten unten. Tausche auch die echte Karte.",
      ),
    },
    tasks: {
      steal: task("Stiehl eine Karte", "Die Karte, die du nimmst, ist bis zum Ende deine Rolle."),
    },
    plays: { steal: cardTaken },
    rumours: { "thief-card": (facts) => `Der Dieb ist jetzt ${facts.identity}.` },
    options: {
      thiefMustTakeWolf: {
        label: "Der Dieb muss einen Wolf nehmen",
        hint: "Wenn alle Zusatzkarten Wölfe sind.",
      },
      thiefCards: { label: "Zusatzkarten für den Dieb" },
      revealThiefCard: { label: "Neue Karte des Diebes verkünden" },
    },
    refusals: {
      "thief-must-steal": "Alle Zusatzkarten sind Wölfe, also muss der Dieb eine nehmen.",
      "thief-card-count": ({ expected }) =>
        plural(expected, {
          one: "Der Dieb braucht genau # Zusatzkarte.",
          other: "Der Dieb braucht genau # Zusatzkarten.",
        }),
    },
  },
  "wild-child": {
    name: "Wildes Kind",
    identity: "das wilde Kind",
    power: "Wählt in der ersten Nacht ein Vorbild und wird zum Wolf, wenn das Vorbild stirbt.",
    goal: "Du gewinnst mit dem Dorf. Bist du erst ein Wolf, gewinnst du mit den Wölfen.",
    duringHunt: "das wilde Kind",
    calls: { "choose-model": secret("Das wilde Kind", "Zeig auf dein Vorbild.") },
    tasks: {
      "choose-model": task(
        "Wähle dein Vorbild",
        "Wenn dein Vorbild irgendwann stirbt, wirst du zum Wolf.",
      ),
    },
    plays: {
      "choose-model": ({ names }) => `Das wilde Kind nahm sich ${anyone(names)} zum Vorbild.`,
    },
    clues: { model: ({ names }) => `Dein Vorbild ist ${list(names)}.` },
    rumours: { "wild-child": () => "Das wilde Kind ist zu den Wölfen übergelaufen." },
    deaths: { "wild-child": null },
    marks: { worshiped: "Vorbild" },
    options: { revealWildChildTurning: { label: "Verwandlung des wilden Kindes verkünden" } },
    refusals: { "cannot-worship-self": "Das wilde Kind kann nicht sein eigenes Vorbild sein." },
  },
  "dog-wolf": {
    name: "Wolfs\u00ADhund",
    identity: "der Wolfshund",
    power: "Entscheidet in der ersten Nacht: treuer Hund des Dorfes oder Wolf im Rudel?",
    goal: "Du gewinnst mit der Seite, die du wählst.",
    calls: {
      "choose-side": secret(
        "Der Wolfshund",
        "Daumen hoch für das Dorf, Daumen runter für die Wölfe.",
      ),
    },
    tasks: {
      "choose-side": task(
        "Wähle deine Seite",
        "Auf dieser Seite bleibst du bis zum Ende des Spiels.",
      ),
    },
    plays: { "choose-side": (facts) => `${list(facts.actors)} entschied sich für ${camp(facts)}.` },
    clues: { side: (facts) => `Du hast dich für ${camp(facts)} entschieden.` },
    rumours: {
      "dog-wolf-side": (facts) => `Der Wolfshund hat sich für ${camp(facts)} entschieden.`,
    },
    options: {
      revealDogWolfSide: { label: "Seite des Wolfshunds verkünden" },
      dogWolfSideIsRandom: { label: "Seite des Wolfshunds auslosen" },
    },
    lines: { master: { forecast: { showDogWolf: "Zeig dem Wolfshund" } } },
    refusals: { "side-required": "Wähle erst eine Seite." },
  },
  actor: {
    name: "Gaukler",
    identity: "der Gaukler",
    power: "Darf jede Nacht eine Zusatzrolle spielen, bis zur nächsten. Jede Karte wirkt einmal.",
    goal: VILLAGE_GOAL,
    calls: { act: secret("Der Gaukler", "Spielst du heute Nacht eine deiner Rollen?") },
    tasks: {
      act: task("Spiel eine Rolle", "Ihre Kraft hast du bis morgen Nacht, dann ist die Karte weg."),
    },
    plays: { act: cardTaken },
    deaths: { actor: null },
    marks: { acting: "Ist der Gaukler" },
    options: { actorPowerlessAsWolf: { label: "Verwandlung stoppt den Gaukler" } },
    refusals: {
      "actor-card-count": ({ most }) => `Der Gaukler braucht 1 bis ${most} Zusatzkarten.`,
    },
  },
  "devoted-servant": {
    name: "Ergebene Magd",
    identity: "die ergebene Magd",
    power: "Darf die Rolle einer eben gestorbenen Person übernehmen, bevor sie aufgedeckt wird.",
    goal: "Du gewinnst mit dem Dorf oder mit der Rolle, die du übernimmst.",
    calls: {
      bury: {
        title: "Das Begräbnis",
        say: "Wir begraben unsere Toten. Möchte eine ergebene Magd eine Rolle übernehmen?",
        note: "Wähle nur jemanden, wenn die Magd diese Rolle übernimmt, und tausche die Karten.",
      },
    },
    tasks: {
      bury: task(
        "Eine Rolle erben?",
        "Du gibst deine Karte ab und spielst mit der anderen weiter.",
      ),
    },
    owed: { bury: "Die Toten werden begraben. Erst dann hat ihr Tod Folgen." },
    plays: { bury: () => "Das Dorf begräbt seine Toten." },
    deaths: { "devoted-servant": null },
    marks: { "stolen-role": "Rolle übernommen" },
    lines: {
      hollow: { servantTook: (name) => `Die ergebene Magd übernahm die Rolle von ${name}.` },
    },
    refusals: { "no-servant": "Keine ergebene Magd kann diese Rolle übernehmen." },
  },
};
