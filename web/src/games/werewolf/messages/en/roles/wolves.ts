import { list } from "../../../../../messages/en/grammar.ts";
import type { RoleEntries } from "../../roleEntry.ts";
import { anyone, secret, task } from "./phrases.ts";

export const wolves = {
  werewolf: {
    name: "Werewolf",
    identity: "a werewolf",
    power: "Picks a victim with the pack each night, and acts innocent by day.",
    "call:hunt": {
      ...secret("The werewolves", "Werewolves", "Agree on a victim, and point."),
      onACall: { say: "Werewolves, wake up. Agree on a victim in your chat." },
    },
    "task:hunt": task(
      "Who should the wolves attack?",
      "Whoever you pick is attacked tonight.",
    ),
    "play:hunt": ({ names }) => `The wolves attacked ${anyone(names)}.`,
    "clue:pack": ({ names }) => `The pack: ${list(names)}.`,
    "clue:prey": ({ names }) => `The pack attacked ${list(names)}.`,
    "death:pack": (name) => `${name} was eaten by the wolves`,
    "mark:eaten": "Attacked",
    "victory:werewolves": { title: "The werewolves win!", reason: "Nobody can stop the pack now." },
    "topic:werewolves": "All the werewolves",
    "option:wolvesMayEatWolves": "Wolves may eat a wolf",
    "hint:wolvesMayEatWolves": "Unless only one is alive.",
    refusals: {
      "cannot-eat-wolf": "Wolves cannot attack each other.",
      "already-eaten": "That player is already tonight’s victim.",
    },
  },
  "big-bad-wolf": {
    name: "Big Bad Wolf",
    identity: "the big bad wolf",
    power: "Hunts with the pack, then eats a second victim, as long as no wolf has died.",
    "call:big-bad-hunt": secret("The big bad wolf", "Big bad wolf", "Point at a second victim."),
    "task:big-bad-hunt": (prey) => ({
      title: "Take a second victim",
      detail: `The pack attacked ${list(prey) || "nobody"}. You eat someone else, alone.`,
    }),
    "play:big-bad-hunt": ({ names }) => `The big bad wolf attacked ${anyone(names)}.`,
    "note:mourning": () => "A wolf has died, so you no longer get a second victim.",
    "death:big-bad-wolf": (name) => `${name} was eaten by the big bad wolf`,
    "option:bigBadWolfMourns": "The big bad wolf stops if a wolf dies",
    "hint:bigBadWolfMourns": "No second victim once a wolf has died.",
  },
  "vile-father-of-wolves": {
    name: "Vile Father of Wolves",
    identity: "the vile father of wolves",
    power: "Hunts with the pack. Once a game, can turn its victim into a wolf instead.",
    "task:infect": (prey) => ({
      title: "Infect the victim?",
      detail: `Once a game: pick ${list(prey)} to make a new wolf instead of a meal.`,
    }),
    "note:infection": ({ left }): string =>
      left
        ? "You can still turn one victim into a wolf."
        : "You cannot turn any more victims into wolves.",
    refusals: {
      "only-the-pack-infects": "Only the pack’s victim can be infected.",
      "no-vile-father": "No wolf has the power to infect.",
      "infection-spent": "The infection has been used already.",
    },
    infected: (name: string) => `The vile father tried to infect ${name}.`,
    resisted: (name: string) => `${name} resists the infection, and is bitten instead.`,
    infect: "Infect instead",
    infectHint: "If the vile father signals for it. Once a game.",
    "count:infection": (left): string => left ? "Can infect" : "Infection used",
  },
} satisfies RoleEntries;
