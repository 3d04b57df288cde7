import { list } from "../../../../../messages/de/grammar.ts";
import type { wolves as english } from "../../en/roles/wolves.ts";
import { anyone, secret, secretGroup, task, WOLF_GOAL } from "./phrases.ts";

export const wolves: typeof english = {
  werewolf: {
    name: "Werwolf",
    identity: "ein Werwolf",
    power: "Sucht jede Nacht mit dem Rudel ein Opfer aus und tut am Tag ganz unschuldig.",
    goal: WOLF_GOAL,
    calls: { hunt: secretGroup("Die Werwölfe", "Einigt euch und zeigt auf euer Opfer.") },
    tasks: {
      hunt: task("Wähle die Beute", "Die Mehrheit im Rudel entscheidet, bei Gleichstand das Los."),
    },
    plays: { hunt: ({ names }) => `Die Wölfe griffen ${anyone(names)} an.` },
    clues: {
      pack: ({ names }) => `Das Rudel: ${list(names)}.`,
      prey: ({ names }) => `Das Rudel hat ${list(names)} angegriffen.`,
    },
    deaths: { pack: (name) => `${name} wurde von den Wölfen gefressen` },
    marks: { eaten: "Angegriffen" },
    victories: {
      werewolves: { title: "Die Werwölfe gewinnen!", reason: "Niemand hält das Rudel mehr auf." },
    },
    topics: { werewolves: "Alle Werwölfe" },
    options: {
      wolvesMayEatWolves: {
        label: "Wölfe dürfen Wölfe fressen",
        hint: "Außer es lebt nur noch einer.",
      },
    },
    refusals: {
      "cannot-eat-wolf": "Wölfe fressen einander nicht.",
      "already-eaten": "Diese Person ist heute Nacht schon das Opfer.",
    },
  },
  "big-bad-wolf": {
    name: "Großer böser Wolf",
    identity: "der große böse Wolf",
    power: "Jagt mit dem Rudel und frisst dann ein zweites Opfer, solange kein Wolf tot ist.",
    goal: WOLF_GOAL,
    calls: { "big-bad-hunt": secret("Der große böse Wolf", "Zeig auf ein zweites Opfer.") },
    tasks: {
      "big-bad-hunt": (prey) => ({
        title: "Hol ein zweites Opfer",
        detail: `Das Rudel jagt ${list(prey) || "niemanden"}. Du frisst allein noch jemanden.`,
      }),
    },
    plays: { "big-bad-hunt": ({ names }) => `Der große böse Wolf griff ${anyone(names)} an.` },
    deaths: { "big-bad-wolf": (name) => `${name} wurde vom großen bösen Wolf gefressen` },
    options: {
      bigBadWolfMourns: {
        label: "Der große böse Wolf trauert",
        hint: "Kein zweites Opfer, sobald ein Wolf tot ist.",
      },
    },
  },
  "vile-father-of-wolves": {
    name: "Urwolf",
    identity: "der Urwolf",
    power: "Jagt mit dem Rudel. Kann einmal im Spiel das Opfer in einen Wolf verwandeln.",
    goal: WOLF_GOAL,
    tasks: {
      infect: (prey) => ({
        title: "Die Beute verwandeln?",
        detail: `Einmal im Spiel: Wähle ${list(prey)}, und aus der Mahlzeit wird ein Wolf.`,
      }),
    },
    lines: {
      hollow: {
        infected: (name) => `Der Urwolf versuchte, ${name} zu verwandeln.`,
        resisted: (name) => `${name} widersteht der Verwandlung und wird stattdessen gebissen.`,
      },
      master: {
        choice: {
          infect: "Stattdessen verwandeln",
          infectHint: "Wenn der Urwolf das Zeichen gibt. Einmal im Spiel.",
        },
        board: { infection: (left) => left ? "Kann verwandeln" : "Hat verwandelt" },
      },
    },
    refusals: {
      "only-the-pack-infects": "Nur das Opfer des Rudels kann verwandelt werden.",
      "no-vile-father": "Kein Wolf hat die Kraft zu verwandeln.",
      "infection-spent": "Die Verwandlung ist schon verbraucht.",
    },
  },
};
