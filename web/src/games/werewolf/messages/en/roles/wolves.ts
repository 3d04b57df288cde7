import { list } from "../../../../../messages/en/grammar.ts";
import type { RoleEntries } from "../../roleTables.ts";
import { anyone, secret, task, WOLF_GOAL } from "./phrases.ts";

export const wolves = {
  werewolf: {
    name: "Werewolf",
    identity: "a werewolf",
    power: "Picks a victim with the pack each night, and acts innocent by day.",
    goal: WOLF_GOAL,
    calls: { hunt: secret("The werewolves", "Werewolves", "Agree on a victim, and point.") },
    tasks: {
      hunt: task(
        "Choose the prey",
        "The pack attacks whoever most wolves pick. A lot settles a tie.",
      ),
    },
    plays: { hunt: ({ names }) => `The wolves attacked ${anyone(names)}.` },
    clues: {
      pack: ({ names }) => `The pack: ${list(names)}.`,
      prey: ({ names }) => `The pack went for ${list(names)}.`,
    },
    deaths: { pack: (name) => `${name} was eaten by the wolves` },
    marks: { eaten: "Attacked" },
    victories: {
      werewolves: { title: "The werewolves win!", reason: "Nobody can stop the pack now." },
    },
    topics: { werewolves: "All the werewolves" },
    options: {
      wolvesMayEatWolves: { label: "Wolves may eat a wolf", hint: "Unless only one is alive." },
    },
    refusals: {
      "cannot-eat-wolf": "Wolves do not eat their own.",
      "already-eaten": "That player is already tonight’s victim.",
    },
  },
  "big-bad-wolf": {
    name: "Big Bad Wolf",
    identity: "the big bad wolf",
    power: "Hunts with the pack, then eats a second victim, as long as no wolf has died.",
    goal: WOLF_GOAL,
    calls: {
      "big-bad-hunt": secret("The big bad wolf", "Big bad wolf", "Point at a second victim."),
    },
    tasks: {
      "big-bad-hunt": (prey) => ({
        title: "Take a second victim",
        detail: `The pack went for ${list(prey) || "nobody"}. You eat someone else, alone.`,
      }),
    },
    plays: { "big-bad-hunt": ({ names }) => `The big bad wolf attacked ${anyone(names)}.` },
    deaths: { "big-bad-wolf": (name) => `${name} was eaten by the big bad wolf` },
    options: {
      bigBadWolfMourns: {
        label: "The big bad wolf mourns",
        hint: "No second victim once a wolf has died.",
      },
    },
  },
  "vile-father-of-wolves": {
    name: "Vile Father of Wolves",
    identity: "the vile father of wolves",
    power: "Hunts with the pack. Once a game, can turn its victim into a wolf instead.",
    goal: WOLF_GOAL,
    tasks: {
      infect: (prey) => ({
        title: "Infect the prey?",
        detail: `Once a game: pick ${list(prey)} to make a new wolf instead of a meal.`,
      }),
    },
    lines: {
      hollow: {
        infected: (name: string) => `The vile father tried to infect ${name}.`,
        resisted: (name: string) => `${name} resists the infection, and is bitten instead.`,
      },
      master: {
        choice: {
          infect: "Infect instead",
          infectHint: "If the vile father signals for it. Once a game.",
        },
        board: { infection: (left: boolean): string => left ? "Can infect" : "Infection used" },
      },
    },
    refusals: {
      "only-the-pack-infects": "Only the pack’s victim can be infected.",
      "no-vile-father": "No wolf has the power to infect.",
      "infection-spent": "The infection has been used already.",
    },
  },
} satisfies RoleEntries;
