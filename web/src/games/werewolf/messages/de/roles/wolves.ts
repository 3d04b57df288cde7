import { list } from "../../../../../messages/de/grammar.ts";
import type { wolves as english } from "../../en/roles/wolves.ts";
import { anyone, secret, secretGroup, task } from "./phrases.ts";

export const wolves: typeof english = {
  werewolf: {
    name: "Werwolf",
    identity: "ein Werwolf",
    power: "Sucht jede Nacht mit dem Rudel ein Opfer aus und tut am Tag ganz unschuldig.",
    "call:hunt": {
      ...secretGroup("Die Werwölfe", "Einigt euch und zeigt auf euer Opfer."),
      onACall: { say: "Die Werwölfe wachen auf. Einigt euch in eurem Chat auf ein Opfer." },
    },
    "task:hunt": task(
      "Wen greifen die Wölfe an?",
      "Diese Person wird heute Nacht angegriffen.",
    ),
    "play:hunt": ({ names }) => `Die Wölfe haben ${anyone(names)} angegriffen.`,
    "clue:pack": ({ names }) => `Das Rudel: ${list(names)}.`,
    "clue:prey": ({ names }) => `Das Rudel hat ${list(names)} angegriffen.`,
    "death:pack": (name) => `${name} wurde von den Wölfen gefressen`,
    "mark:eaten": "Angegriffen",
    "victory:werewolves": {
      title: "Die Werwölfe gewinnen!",
      reason: "Niemand hält das Rudel mehr auf.",
    },
    "topic:werewolves": "Alle Werwölfe",
    "option:wolvesMayEatWolves": "Wölfe dürfen Wölfe fressen",
    "hint:wolvesMayEatWolves": "Außer es lebt nur noch einer.",
    refusals: {
      "cannot-eat-wolf": "Wölfe dürfen keine Wölfe fressen.",
      "already-eaten": "Diese Person ist heute Nacht schon das Opfer.",
    },
  },
  "big-bad-wolf": {
    name: "Großer böser Wolf",
    identity: "der große böse Wolf",
    power: "Jagt mit dem Rudel und frisst dann ein zweites Opfer, solange kein Wolf tot ist.",
    "call:big-bad-hunt": secret("Der große böse Wolf", "Zeig auf ein zweites Opfer."),
    "task:big-bad-hunt": (prey) => ({
      title: "Hol ein zweites Opfer",
      detail: `Das Rudel jagt ${list(prey) || "niemanden"}. Du frisst allein noch jemanden.`,
    }),
    "play:big-bad-hunt": ({ names }) => `Der große böse Wolf hat ${anyone(names)} angegriffen.`,
    "note:mourning": () => "Ein Wolf ist gestorben. Du bekommst kein zweites Opfer mehr.",
    "death:big-bad-wolf": (name) => `${name} wurde vom großen bösen Wolf gefressen`,
    "option:bigBadWolfMourns": "Der große böse Wolf kann seine Fähigkeit verlieren",
    "hint:bigBadWolfMourns": "Kein zweites Opfer, sobald ein Wolf tot ist.",
  },
  "vile-father-of-wolves": {
    name: "Urwolf",
    identity: "der Urwolf",
    power:
      "Jagt mit dem Rudel. Kann das Opfer einmal im Spiel zum Wolf machen, statt es zu fressen.",
    "task:infect": (prey) => ({
      title: "Die Beute verwandeln?",
      detail: `Einmal im Spiel: Wähle ${list(prey)}, und aus der Mahlzeit wird ein Wolf.`,
    }),
    "note:infection": ({ left }) =>
      left
        ? "Du kannst noch ein Opfer in einen Wolf verwandeln."
        : "Du kannst kein Opfer mehr verwandeln.",
    refusals: {
      "only-the-pack-infects": "Nur das Opfer des Rudels kann verwandelt werden.",
      "no-vile-father": "Kein Wolf kann jemanden verwandeln.",
      "infection-spent": "Der Urwolf hat seine Fähigkeit schon genutzt.",
    },
    infected: (name) => `Der Urwolf hat versucht, ${name} zu verwandeln.`,
    resisted: (name) => `${name} lässt sich nicht verwandeln und wird stattdessen gebissen.`,
    infect: "Stattdessen verwandeln",
    infectHint: "Wenn der Urwolf das Zeichen gibt. Einmal im Spiel.",
    "count:infection": (left) => left ? "Kann verwandeln" : "Hat verwandelt",
  },
};
