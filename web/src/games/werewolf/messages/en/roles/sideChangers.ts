import { list, plural } from "../../../../../messages/en/grammar.ts";
import type { RoleEntries } from "../../roleEntry.ts";
import { anyone, camp, cardTaken, secret, task, VILLAGE_GOAL } from "./phrases.ts";

export const sideChangers = {
  thief: {
    name: "Thief",
    identity: "the thief",
    power: "On the first night, may swap this role for one of the spare cards.",
    goal: "You win as the role that you take, or with the village if you take none.",
    "call:steal": secret(
      "The thief",
      "Thief",
      "Look at the spare cards. Will you take one?",
      "Show the cards below. Swap the physical card too.",
    ),
    "task:steal": task(
      "Steal a card",
      "The card that you take is your role for the rest of the game.",
    ),
    "play:steal": cardTaken,
    "rumour:thief-card": (facts) => `The thief has become ${facts.identity}.`,
    "option:thiefMustTakeWolf": "The thief must take a wolf",
    "hint:thiefMustTakeWolf": "If every spare card is one.",
    "option:thiefCards": "Spare cards for the thief",
    "option:revealThiefCard": "Announce the thief’s new card",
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
    "call:choose-model": secret("The wild child", "Wild child", "Point at your model."),
    "task:choose-model": task(
      "Who is your role model?",
      "If that player ever dies, you become a wolf.",
    ),
    "play:choose-model": ({ names }) => `The wild child took ${anyone(names)} as a model.`,
    "clue:model": ({ names }) => `Your model is ${list(names)}.`,
    "note:model-left": () => "Your model has left the game. That does not make you a wolf.",
    "rumour:wild-child": () => "The wild child has run off to join the wolves.",
    "death:wild-child": null,
    "mark:worshiped": "Wild child’s model",
    "option:revealWildChildTurning": "Announce that the wild child has turned",
    refusals: { "cannot-worship-self": "The wild child’s model has to be someone else." },
  },
  "dog-wolf": {
    name: "Dog-Wolf",
    identity: "the dog-wolf",
    power: "Chooses on the first night whether to be a villager or a wolf.",
    goal: "You win with the side that you choose.",
    "call:choose-side": secret(
      "The dog-wolf",
      "Dog-wolf",
      "Thumb up for the village, thumb down for the wolves.",
    ),
    "task:choose-side": task("Choose your side", "You stay on that side for the rest of the game."),
    "play:choose-side": (facts) => `${list(facts.actors)} sided with ${camp(facts)}.`,
    "clue:side": (facts) => `You sided with ${camp(facts)}.`,
    "rumour:dog-wolf-side": (facts) => `The dog-wolf has sided with ${camp(facts)}.`,
    "option:revealDogWolfSide": "Announce the dog-wolf’s side",
    "option:dogWolfSideIsRandom": "Pick the dog-wolf’s side at random",
    refusals: { "side-required": "Choose a side first." },
    show: "Show the dog-wolf",
  },
  actor: {
    name: "Actor",
    identity: "the actor",
    power:
      "Each night, may play one of the spare roles until the next night. Each card works once.",
    goal: VILLAGE_GOAL,
    "call:act": secret("The actor", "Actor", "Will you play one of your parts tonight?"),
    "task:act": task(
      "Play a part",
      "You have its power until tomorrow night, and then the card is gone.",
    ),
    "play:act": cardTaken,
    "note:acting": () => "You are the actor. You have this role only until the next night.",
    "death:actor": null,
    "mark:acting": "Is the actor",
    "option:actorPowerlessAsWolf": "Becoming a wolf stops the actor",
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
    "first:bury":
      "A devoted servant may secretly take a dead player’s role now. Everyone picks, so nobody can tell who she is.",
    "call:bury": {
      title: "The burial",
      say: "We bury our dead. Does a devoted servant wish to take a role?",
      note: "Pick a player only if the servant takes their role, and swap their cards.",
    },
    "task:bury": task(
      "Take a dead player’s role?",
      "You give up your own card and play on with theirs.",
    ),
    "owed:bury": "The dead are buried, and only then do their deaths take effect.",
    "play:bury": () => "The village buries its dead.",
    "note:role-taken": () => "When you died, the devoted servant took your role and left you hers.",
    "death:devoted-servant": null,
    "mark:stolen-role": "Role taken",
    refusals: { "no-servant": "No devoted servant can take that role." },
    took: (name: string) => `The devoted servant took the role of ${name}.`,
  },
} satisfies RoleEntries;
