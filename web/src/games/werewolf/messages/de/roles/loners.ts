import { list } from "../../../../../messages/de/grammar.ts";
import type { loners as english } from "../../en/roles/loners.ts";
import { anyone, interval, secret, secretGroup, SHOULDERS, task } from "./phrases.ts";

export const loners: typeof english = {
  "white-werewolf": {
    name: "Weißer Werwolf",
    identity: "der weiße Werwolf",
    power: "Jagt mit dem Rudel und darf in manchen Nächten heimlich einen Wolf fressen.",
    goal: "Du gewinnst allein, wenn außer dir niemand mehr lebt. " +
      "Stirbt der letzte Dorfbewohner, solange noch ein anderer Wolf lebt, gewinnst du mit dem Rudel.",
    "call:white-hunt": secret("Der weiße Werwolf", "Du darfst einen anderen Wolf fressen."),
    "task:white-hunt": task(
      "Einen Wolf fressen?",
      "Der Wolf, den du wählst, stirbt heute Nacht. Das Rudel erfährt nicht, dass du es warst.",
    ),
    "play:white-hunt": ({ names }) => `Der weiße Werwolf hat ${anyone(names)} angegriffen.`,
    "death:white-werewolf": (name) => `${name} wurde vom weißen Werwolf gefressen`,
    "victory:white-werewolf": {
      title: "Der weiße Werwolf gewinnt!",
      reason: "Sonst ist niemand übrig, nicht mal das Rudel.",
    },
    "option:whiteWerewolfInterval": "Der weiße Werwolf wacht auf",
    "value:whiteWerewolfInterval": interval,
    refusals: {
      "cannot-eat-self": "Der weiße Werwolf muss einen anderen Wolf wählen.",
      "must-eat-wolf": "Der weiße Werwolf frisst nur Wölfe.",
    },
  },
  angel: {
    name: "Engel",
    identity: "der Engel",
    power: "Wenn er mitspielt, beginnt das Spiel mit einer Abstimmung. Er will dabei rausfliegen.",
    goal: "Du gewinnst allein, wenn du dabei rausfliegst oder dich das Rudel in der ersten Nacht " +
      "erwischt. Sonst hilf dem Dorf.",
    "call:angel-vote": {
      title: "Die erste Abstimmung",
      say: "Ein Engel ist unter uns, also stimmen wir gleich ab. Auf drei zeigt ihr auf jemanden.",
      onACall: { say: "Ein Engel ist unter uns, also stimmen wir gleich ab." },
    },
    "victory:angel": {
      title: "Der Engel gewinnt!",
      reason: "Er wollte von Anfang an früh rausfliegen.",
    },
    "villageCall:angel-vote": "Alle stimmen ab, falls ein Engel mitspielt",
  },
  "pied-piper": {
    name: "Flöten\u00ADspieler",
    identity: "der Flötenspieler",
    power: "Verzaubert mit seiner Musik jede Nacht weitere Personen.",
    goal: "Du gewinnst allein, wenn alle anderen Lebenden verzaubert sind. " +
      "Sonst gewinnst du mit deiner Seite.",
    "call:charm": secret("Der Flötenspieler", "Zeig, wen deine Musik verzaubert."),
    "call:meet-charmed": secretGroup(
      "Die Verzauberten",
      "Schaut, wer außer euch verzaubert ist.",
      SHOULDERS,
    ),
    "task:charm": task(
      "Wen verzauberst du?",
      "Wähle jedes Mal, sonst zählt nichts. Sind alle anderen verzaubert, gewinnst du.",
    ),
    "play:meet-charmed": ({ actors }) => `Die Verzauberten sind aufgewacht: ${list(actors)}.`,
    "play:charm": ({ names }) => `Der Flötenspieler hat ${anyone(names)} verzaubert.`,
    "clue:charmed": ({ names }) => `Vom Flötenspieler verzaubert: ${list(names)}.`,
    "rumour:charmed": ({ names }) => `Der Flötenspieler hat ${list(names)} verzaubert.`,
    "death:pied-piper": null,
    "mark:charmed": "Verzaubert",
    "victory:pied-piper": {
      title: "Der Flötenspieler gewinnt!",
      reason: "Alle tanzen nach seiner Pfeife.",
    },
    "topic:charmed": "Die Verzauberten",
    "option:charmsPerNight": "Verzauberte pro Nacht",
    "option:piperPowerlessAsWolf": "Als Wolf verliert der Flötenspieler seine Fähigkeit",
    "hint:piperPowerlessAsWolf": "Er kann dann nicht mehr verzaubern oder allein gewinnen.",
    "option:revealCharmed": "Alle erfahren, wer verzaubert ist",
    refusals: {
      "already-charmed": "Diese Person ist schon verzaubert.",
      "cannot-charm-self": "Der Flötenspieler muss jemand anderen verzaubern.",
    },
  },
  "prejudiced-manipulator": {
    name: "Verbit\u00ADterter Greis",
    identity: "der verbitterte Greis",
    power: "Gehört zu einer der zwei Gruppen im Dorf und hetzt gegen die andere.",
    goal: "Du gewinnst allein, wenn du die ganze andere Gruppe überlebst. " +
      "Sonst gewinnst du mit deiner Seite.",
    "victory:prejudiced-manipulator": {
      title: "Der verbitterte Greis gewinnt!",
      reason: "Aus der anderen Gruppe ist niemand mehr übrig.",
    },
    "option:manipulatorPowerlessAsWolf": "Als Wolf kann der Greis nicht allein gewinnen",
    refusals: {
      "group-too-small": ({ fewest }) =>
        `Für den Greis braucht jede der zwei Gruppen mindestens ${fewest} Personen.`,
    },
  },
};
