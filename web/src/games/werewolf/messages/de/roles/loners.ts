import { list } from "../../../../../messages/de/grammar.ts";
import type { loners as english } from "../../en/roles/loners.ts";
import { anyone, interval, secret, secretGroup, SHOULDERS, task } from "./phrases.ts";

export const loners: typeof english = {
  "white-werewolf": {
    name: "Weißer Werwolf",
    identity: "der weiße Werwolf",
    power: "Jagt mit dem Rudel und darf in manchen Nächten heimlich einen Wolf fressen.",
    goal: "Du gewinnst allein, wenn außer dir niemand mehr lebt.",
    calls: { "white-hunt": secret("Der weiße Werwolf", "Du darfst einen anderen Wolf fressen.") },
    tasks: {
      "white-hunt": task(
        "Einen Wolf fressen?",
        "Heute Nacht darfst du heimlich dein eigenes Rudel angreifen.",
      ),
    },
    plays: { "white-hunt": ({ names }) => `Der weiße Werwolf griff ${anyone(names)} an.` },
    deaths: { "white-werewolf": (name) => `${name} wurde vom weißen Werwolf gefressen` },
    victories: {
      "white-werewolf": {
        title: "Der weiße Werwolf gewinnt!",
        reason: "Sonst ist niemand übrig, nicht mal das Rudel.",
      },
    },
    options: { whiteWerewolfInterval: { label: "Der weiße Werwolf erwacht", describe: interval } },
    refusals: {
      "cannot-eat-self": "Der weiße Werwolf muss einen anderen Wolf wählen.",
      "must-eat-wolf": "Der weiße Werwolf frisst nur Wölfe.",
    },
  },
  angel: {
    name: "Engel",
    identity: "der Engel",
    power: "Lässt das Spiel mit einer Abstimmung beginnen und hofft, dabei rauszufliegen.",
    goal: "Du gewinnst allein, wenn dich diese Abstimmung oder in der ersten Nacht das Rudel " +
      "erwischt. Sonst hilf dem Dorf.",
    calls: {
      "angel-vote": {
        title: "Die erste Abstimmung",
        say:
          "Ein Engel ist unter uns, also stimmen wir gleich ab. Bei drei zeigt ihr auf jemanden.",
      },
    },
    victories: {
      angel: { title: "Der Engel gewinnt!", reason: "So früh zu gehen war genau der Plan." },
    },
    villageCalls: { "angel-vote": "Alle stimmen ab, falls ein Engel mitspielt" },
  },
  "pied-piper": {
    name: "Flöten\u00ADspieler",
    identity: "der Flötenspieler",
    power: "Verzaubert mit seiner Melodie Nacht für Nacht mehr Leute.",
    goal: "Du gewinnst allein, wenn alle anderen Lebenden verzaubert sind.",
    calls: {
      charm: secret("Der Flötenspieler", "Zeig, wen deine Musik verzaubert."),
      "meet-charmed": secretGroup("Die Verzauberten", "Seht, wer die Musik noch hört.", SHOULDERS),
    },
    tasks: {
      charm: task(
        "Verzaubere jemanden",
        "Du gewinnst, sobald alle anderen Lebenden verzaubert sind.",
      ),
    },
    plays: {
      "meet-charmed": ({ actors }) => `Die Verzauberten erwachten: ${list(actors)}.`,
      charm: ({ names }) => `Der Flötenspieler verzauberte ${anyone(names)}.`,
    },
    clues: { charmed: ({ names }) => `Vom Flötenspieler verzaubert: ${list(names)}.` },
    rumours: { charmed: ({ names }) => `Der Flötenspieler hat ${list(names)} verzaubert.` },
    deaths: { "pied-piper": null },
    marks: { charmed: "Verzaubert" },
    victories: {
      "pied-piper": {
        title: "Der Flötenspieler gewinnt!",
        reason: "Alle tanzen nach seiner Pfeife.",
      },
    },
    topics: { charmed: "Die Verzauberten" },
    options: {
      charmsPerNight: { label: "Verzauberte pro Nacht" },
      piperPowerlessAsWolf: {
        label: "Verwandlung stoppt den Flötenspieler",
        hint: "Kein Zauber, kein Alleinsieg.",
      },
      revealCharmed: { label: "Verzauberte verkünden" },
    },
    refusals: {
      "already-charmed": "Diese Person ist schon verzaubert.",
      "cannot-charm-self": "Der Flötenspieler muss jemand anderen verzaubern.",
    },
  },
  "prejudiced-manipulator": {
    name: "Verbit\u00ADterter Greis",
    identity: "der verbitterte Greis",
    power: "Gehört zu einer der zwei Gruppen im Dorf und hetzt gegen die andere.",
    goal: "Du gewinnst allein, wenn du die ganze andere Gruppe überlebst.",
    victories: {
      "prejudiced-manipulator": {
        title: "Der verbitterte Greis gewinnt!",
        reason: "Die ganze andere Gruppe ist fort.",
      },
    },
    options: { manipulatorPowerlessAsWolf: { label: "Verwandlung stoppt den Greis" } },
    refusals: {
      "group-too-small": ({ fewest }) =>
        `Beide Gruppen des Greises brauchen mindestens ${fewest} Personen.`,
    },
  },
};
