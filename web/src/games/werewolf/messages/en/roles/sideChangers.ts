import { list, plural } from "../../../../../messages/en/grammar.ts";
import type { RoleEntries } from "../../roleTables.ts";
import { anyone, camp, cardTaken, secret, task, VILLAGE_GOAL } from "./phrases.ts";

export const sideChangers = {
  thief: {
    name: "Thief",
    identity: "the thief",
    power: "On the first night, may swap this role for one of the spare cards.",
    goal: "You win as the role that you take, or with the village if you take none.",
    calls: {
      steal: secret(
        "The thief",
        "Thief",
        "Look at the spare cards. Will you take one?",
        "Show the cards below. Swap the physical card too.",
      ),
    },
    tasks: {
      steal: task("Steal a card", "The card that you take is your role for the rest of the game."),
    },
    plays: { steal: cardTaken },
    rumours: { "thief-card": (facts) => `The thief has become ${facts.identity}.` },
    options: {
      thiefMustTakeWolf: {
        label: "The thief must take a wolf",
        hint: "If every spare card is one.",
      },
      thiefCards: { label: "Spare cards for the thief" },
      revealThiefCard: { label: "Announce the thief’s new card" },
    },
    refusals: {
      "thief-must-steal": "Every spare card is a wolf, so the thief has to take one.",
      "thief-card-count": ({ expected }: { expected: number }) =>
        plural(expected, {
          one: "The thief needs exactly # spare card.",
          other: "The thief needs exactly # spare cards.",
        }),
    },
  },
  "wild-child": {
    name: "Wild Child",
    identity: "the wild child",
    power: "Picks a role model on the first night, and turns into a wolf if the model dies.",
    goal: "You win with the village, or with the wolves once you are one.",
    duringHunt: "the wild child",
    calls: { "choose-model": secret("The wild child", "Wild child", "Point at your model.") },
    tasks: {
      "choose-model": task("Choose your model", "If your model ever dies, you become a wolf."),
    },
    plays: { "choose-model": ({ names }) => `The wild child took ${anyone(names)} as a model.` },
    clues: { model: ({ names }) => `Your model is ${list(names)}.` },
    rumours: { "wild-child": () => "The wild child has run off to join the wolves." },
    deaths: { "wild-child": null },
    marks: { worshiped: "Wild child’s model" },
    options: { revealWildChildTurning: { label: "Announce that the wild child has turned" } },
    refusals: { "cannot-worship-self": "The wild child’s model has to be someone else." },
  },
  "dog-wolf": {
    name: "Dog-Wolf",
    identity: "the dog-wolf",
    power: "Chooses on the first night: be the village’s loyal dog, or run with the wolves.",
    goal: "You win with the side that you choose.",
    calls: {
      "choose-side": secret(
        "The dog-wolf",
        "Dog-wolf",
        "Thumb up for the village, thumb down for the wolves.",
      ),
    },
    tasks: {
      "choose-side": task("Choose your side", "You stay on that side for the rest of the game."),
    },
    plays: { "choose-side": (facts) => `${list(facts.actors)} sided with ${camp(facts)}.` },
    clues: { side: (facts) => `You sided with ${camp(facts)}.` },
    rumours: { "dog-wolf-side": (facts) => `The dog-wolf has sided with ${camp(facts)}.` },
    options: {
      revealDogWolfSide: { label: "Announce the dog-wolf’s side" },
      dogWolfSideIsRandom: { label: "Draw the dog-wolf’s side by lot" },
    },
    lines: { master: { forecast: { showDogWolf: "Show the dog-wolf" } } },
    refusals: { "side-required": "Choose a side first." },
  },
  actor: {
    name: "Actor",
    identity: "the actor",
    power:
      "Each night, may play one of the spare roles until the next night. Each card works once.",
    goal: VILLAGE_GOAL,
    calls: { act: secret("The actor", "Actor", "Will you play one of your parts tonight?") },
    tasks: {
      act: task(
        "Play a part",
        "You have its power until tomorrow night, and then the card is gone.",
      ),
    },
    plays: { act: cardTaken },
    deaths: { actor: null },
    marks: { acting: "Is the actor" },
    options: { actorPowerlessAsWolf: { label: "Becoming a wolf stops the actor" } },
    refusals: {
      "actor-card-count": ({ most }: { most: number }) =>
        `The actor needs 1 to ${most} spare cards.`,
    },
  },
  "devoted-servant": {
    name: "Devoted Servant",
    identity: "the devoted servant",
    power: "May take over the role of a player who has just died, before it is shown.",
    goal: "You win with the village, or as the role that you take over.",
    calls: {
      bury: {
        title: "The burial",
        say: "We bury our dead. Does a devoted servant wish to take a role?",
        note: "Pick a player only if the servant takes their role, and swap their cards.",
      },
    },
    tasks: {
      bury: task(
        "Take a dead player’s role?",
        "You give up your own card and play on with theirs.",
      ),
    },
    owed: { bury: "The dead are buried, and only then do their deaths take effect." },
    plays: { bury: () => "The village buries its dead." },
    deaths: { "devoted-servant": null },
    marks: { "stolen-role": "Role taken" },
    lines: {
      hollow: { servantTook: (name: string) => `The devoted servant took the role of ${name}.` },
    },
    refusals: { "no-servant": "No devoted servant can take that role." },
  },
} satisfies RoleEntries;
