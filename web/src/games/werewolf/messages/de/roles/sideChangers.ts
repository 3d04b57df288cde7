import { list, plural } from "../../../../../messages/de/grammar.ts";
import type { sideChangers as english } from "../../en/roles/sideChangers.ts";
import { anyone, camp, cardTaken, secret, task, VILLAGE_GOAL } from "./phrases.ts";

export const sideChangers: typeof english = {
  thief: {
    name: "Dieb",
    identity: "der Dieb",
    power: "Darf in der ersten Nacht seine Rolle gegen eine Zusatzkarte tauschen.",
    goal: "Du gewinnst mit deiner neuen Rolle. Nimmst du keine, gewinnst du mit dem Dorf.",
    "call:steal": secret(
      "Der Dieb",
      "Sieh dir die Zusatzkarten an. Nimmst du eine?",
      "Zeig ihm die Karten, die unten stehen. Tausche auch die echte Karte.",
    ),
    "task:steal": task(
      "Stiehl eine Karte",
      "Die Karte, die du nimmst, ist bis zum Ende deine Rolle.",
    ),
    "play:steal": cardTaken,
    "rumour:thief-card": (facts) => `Der Dieb ist jetzt ${facts.identity}.`,
    "option:thiefMustTakeWolf": "Der Dieb muss einen Wolf nehmen",
    "hint:thiefMustTakeWolf": "Wenn alle Zusatzkarten Wölfe sind.",
    "option:thiefCards": "Zusatzkarten für den Dieb",
    "option:revealThiefCard": "Alle erfahren die neue Karte des Diebs",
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
    goal: "Du gewinnst mit dem Dorf. Sobald du ein Wolf bist, gewinnst du mit den Wölfen.",
    duringHunt: "das wilde Kind",
    "call:choose-model": secret("Das wilde Kind", "Zeig auf dein Vorbild."),
    "task:choose-model": task(
      "Wer ist dein Vorbild?",
      "Wenn dein Vorbild irgendwann stirbt, wirst du zum Wolf.",
    ),
    "play:choose-model": ({ names }) => `Das wilde Kind hat ${anyone(names)} als Vorbild gewählt.`,
    "clue:model": ({ names }) => `Dein Vorbild ist ${list(names)}.`,
    "note:model-left": () => "Dein Vorbild hat das Spiel verlassen. Dadurch wirst du kein Wolf.",
    "rumour:wild-child": () => "Das wilde Kind gehört jetzt zu den Wölfen.",
    "death:wild-child": null,
    "mark:worshiped": "Vorbild",
    "option:revealWildChildTurning": "Alle erfahren, wenn das wilde Kind zum Wolf wird",
    refusals: { "cannot-worship-self": "Das wilde Kind kann nicht sein eigenes Vorbild sein." },
  },
  "dog-wolf": {
    name: "Wolfs\u00ADhund",
    identity: "der Wolfshund",
    power: "Entscheidet in der ersten Nacht, ob er zum Dorf oder zu den Wölfen gehört.",
    goal: "Du gewinnst mit der Seite, die du wählst.",
    "call:choose-side": secret(
      "Der Wolfshund",
      "Daumen hoch für das Dorf, Daumen runter für die Wölfe.",
    ),
    "task:choose-side": task(
      "Wähle deine Seite",
      "Auf dieser Seite bleibst du bis zum Ende des Spiels.",
    ),
    "play:choose-side": (facts) => `${list(facts.actors)} hat sich für ${camp(facts)} entschieden.`,
    "clue:side": (facts) => `Du hast dich für ${camp(facts)} entschieden.`,
    "rumour:dog-wolf-side": (facts) => `Der Wolfshund hat sich für ${camp(facts)} entschieden.`,
    "option:revealDogWolfSide": "Alle erfahren die Seite des Wolfshunds",
    "option:dogWolfSideIsRandom": "Seite des Wolfshunds auslosen",
    refusals: { "side-required": "Wähle erst eine Seite." },
    show: "Zeig dem Wolfshund",
  },
  actor: {
    name: "Gaukler",
    identity: "der Gaukler",
    power:
      "Darf jede Nacht eine Zusatzkarte wählen und spielt diese Rolle bis zur nächsten Nacht. Jede Karte geht nur einmal.",
    goal: VILLAGE_GOAL,
    "call:act": secret("Der Gaukler", "Spielst du heute Nacht eine deiner Rollen?"),
    "task:act": task(
      "Spiel eine Rolle",
      "Ihre Fähigkeit hast du bis morgen Nacht, dann ist die Karte weg.",
    ),
    "play:act": cardTaken,
    "note:acting": () => "Du bist der Gaukler. Diese Rolle hast du nur bis zur nächsten Nacht.",
    "death:actor": null,
    "mark:acting": "Ist der Gaukler",
    "option:actorPowerlessAsWolf": "Als Wolf verliert der Gaukler seine Fähigkeit",
    refusals: {
      "actor-card-count": ({ most }) => `Der Gaukler braucht 1 bis ${most} Zusatzkarten.`,
    },
  },
  "devoted-servant": {
    name: "Ergebene Magd",
    identity: "die ergebene Magd",
    power:
      "Darf die Rolle von jemandem übernehmen, der gerade gestorben ist, bevor die Karte aufgedeckt wird.",
    goal: "Du gewinnst mit dem Dorf oder mit der Rolle, die du übernimmst.",
    "first:bury":
      "Eine ergebene Magd darf jetzt heimlich die Rolle eines Toten übernehmen. Alle tippen, damit sie nicht auffällt.",
    "call:bury": {
      title: "Die Beerdigung",
      say: "Wir begraben unsere Toten. Möchte eine ergebene Magd eine Rolle übernehmen?",
      note: "Wähle nur jemanden, wenn die Magd diese Rolle übernimmt, und tausche die Karten.",
    },
    "task:bury": task(
      "Eine Rolle erben?",
      "Du gibst deine Karte ab und spielst mit der anderen weiter.",
    ),
    "owed:bury": "Die Toten werden begraben. Erst dann hat ihr Tod Folgen.",
    "play:bury": () => "Das Dorf begräbt seine Toten.",
    "note:role-taken": () =>
      "Nach deinem Tod hat die ergebene Magd deine Rolle genommen und dir ihre gegeben.",
    "death:devoted-servant": null,
    "mark:stolen-role": "Rolle übernommen",
    refusals: { "no-servant": "Keine ergebene Magd kann diese Rolle übernehmen." },
    took: (name) => `Die ergebene Magd hat die Rolle von ${name} übernommen.`,
  },
};
