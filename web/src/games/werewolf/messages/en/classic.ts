import type { ClassicStep, ClassicTimers, MoveMade } from "../../../../protocol.gen.ts";
import { list, sections } from "../../../../messages/en/grammar.ts";

type SecretMove = Extract<MoveMade["move"], "hunt" | "inspect" | "heal" | "poison">;

export const classic = {
  steps: {
    reveal: "The deal",
    wolves: "The wolves hunt",
    seer: "The seer wakes",
    witch: "The witch brews",
    hunch: "The village’s hunch",
    discussion: "Discussion",
    vote: "The vote",
    shot: "The last shot",
    over: "Game over",
  } satisfies Record<ClassicStep, string>,
  pass: "Pass",
  voteRules: "The most votes decide. In a tie, nobody goes.",
  yourVote: "Your vote",
  shotEarned: (hunter: string) => `${hunter} has one last shot.`,
  secretMoves: {
    hunt: (wolf, target) => `${wolf} went after ${target}.`,
    inspect: (seer, target) => `${seer} looked at ${target}’s card.`,
    heal: (witch, target) => `${witch} healed ${target}.`,
    poison: (witch, target) => `${witch} poisoned ${target}.`,
  } satisfies Record<SecretMove, (actor: string, target: string) => string>,

  sleep: {
    title: "You are asleep",
    hint: "Tap along, so nobody can tell who is awake.",
    confirm: (name: string) => `Suspect ${name}`,
    suspect: "Your suspect",
  },
  hunt: {
    title: "Choose a victim",
    hint: "If the pack’s vote is tied, nobody is eaten.",
    confirm: (name: string) => `Attack ${name}`,
    chosenBy: (wolves: string[]) => `Picked by ${list(wolves)}`,
    packMate: "Pack",
    waiting: "Waiting for the pack",
  },
  inspect: {
    title: "Look at a card",
    hint: "You learn that player’s true role.",
    confirm: (name: string) => `Look at ${name}`,
    vision: "Your vision",
    kept: "You can read this again on your role card.",
    hide: "Hide it",
  },
  brew: {
    title: (victim: string) => `${victim} was attacked`,
    titleNoVictim: "No victim tonight",
    hint: "Use either potion, both or none.",
    healHint: "You can do this once a game.",
    poisonWhom: "Poison someone?",
    poison: (name: string) => `Poison ${name}`,
    both: "Use both potions",
    choose: "Choose a potion",
  },

  news: {
    saved: "The witch saved someone!",
    tie: "The vote was tied, so nobody goes.",
    noVotes: "Nobody voted, so nobody goes.",
    votesVoid: (name: string) => `Any votes for ${name} are void.`,
  },

  settings: {
    timers: {
      reveal: "Looking at cards",
      wolves: "Werewolves",
      seer: "Seer",
      witch: "Witch",
      hunch: "The hunch",
      discussion: "Discussion",
      vote: "Vote",
      shot: "Hunter’s shot",
    } satisfies Record<keyof ClassicTimers, string>,
    timed: { label: "Timers", hint: "A step ends when its time runs out." },
    waitForHunter: {
      label: "Wait for the hunter",
      hint: "A dead hunter shoots before anyone can win.",
    },
    confirmRoles: {
      label: "Check cards first",
      hint: "Night falls once all have seen their role.",
    },
    mayAbstain: { label: "Allow abstaining", hint: "A player may vote for nobody." },
    majorityOpensVote: {
      label: "Majority opens the vote",
      hint: "Otherwise any one player can open it.",
    },
    deadChat: { label: "Ghost chat", hint: "The dead can write to each other." },
    publicDayChat: {
      label: "Everyone reads the village chat",
      hint: "The dead and people who are watching can read along.",
    },
    secretCauses: { label: "Mysterious deaths", hint: "Dawn does not say wolves or poison." },
  },
  rules: sections({
    "The idea": "Werewolves hide among you. The village wins when the last wolf is dead. " +
      "The wolves win as soon as they are as many as everyone else.",
    "At night": "The wolves pick a victim, the seer looks at one card, and the witch may use her " +
      "potions. All of it happens on your phones, so give nothing away.",
    "By day":
      "Find out who died, talk it over, then vote. Whoever has most votes is out; in a tie, " +
      "nobody is. The dead show their card and say no more.",
  }),
};
