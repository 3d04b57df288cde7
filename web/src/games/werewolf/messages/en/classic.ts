import type { ClassicStep, ClassicTimers, MoveMade } from "../../../../protocol.gen.ts";
import { sections } from "../../../../messages/en/grammar.ts";

type SecretMove = Extract<MoveMade["move"], "hunt" | "inspect" | "heal" | "poison">;

export const classic = {
  steps: {
    reveal: "The deal",
    wolves: "The wolves hunt",
    seer: "The seer wakes",
    witch: "The witch brews",
    hunch: "Before dawn",
    discussion: "Discussion",
    vote: "The vote",
    shot: "The last shot",
    over: "Game over",
  } satisfies Record<ClassicStep, string>,
  voteRules: "Whoever gets the most votes is out. In a tie, nobody is.",
  yourVote: "Your vote",
  shotEarned: (hunter: string) => `${hunter} has one last shot.`,
  secretMoves: {
    hunt: (wolf, target) => `${wolf} went after ${target}.`,
    inspect: (seer, target) => `${seer} looked at ${target}’s card.`,
    heal: (witch, target) => `${witch} healed ${target}.`,
    poison: (witch, target) => `${witch} poisoned ${target}.`,
  } satisfies Record<SecretMove, (actor: string, target: string) => string>,

  news: {
    saved: "The witch saved someone!",
    tie: "The vote was a tie, so nobody is out.",
    noVotes: "Nobody voted, so nobody is out.",
    votesVoid: (name: string) => `Votes for ${name} no longer count.`,
  },

  settings: {
    timers: {
      reveal: "Looking at cards",
      wolves: "Werewolves",
      seer: "Seer",
      witch: "Witch",
      hunch: "Before dawn",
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
      hint: "The night starts when everyone has seen their role.",
    },
    mayAbstain: { label: "Allow abstaining", hint: "A player may vote for nobody." },
    majorityOpensVote: {
      label: "Majority opens the vote",
      hint: "Otherwise any one player can open it.",
    },
    deadChat: { label: "Ghost chat", hint: "The dead can write to each other." },
    everyonePicks: {
      label: "The night waits for everybody",
      hint: "A step goes on until all have picked, so its end gives no role away.",
    },
    publicDayChat: {
      label: "Everyone reads the village chat",
      hint: "The dead and people who are watching can read along.",
    },
    secretCauses: {
      label: "Mysterious deaths",
      hint: "Nobody is told whether the wolves or the witch killed.",
    },
  },
  rules: sections({
    "The idea": "Werewolves hide among you. The village wins when the last wolf is dead. " +
      "The wolves win once there are as many wolves as other players.",
    "At night": "The wolves pick a victim, the seer looks at one card, and the witch may use her " +
      "potions. In each step everyone gets a secret question and taps a name, so nobody can tell " +
      "who has which role. If it is not your turn, your question is a bet, scored at the end.",
    "The village’s hunch": "If this house rule is on, everyone names a suspect before dawn. " +
      "In the morning you hear who was named most, but not by whom.",
    "By day":
      "Find out who died, talk it over, then vote. Whoever has most votes is out; in a tie, " +
      "nobody is. The dead show their card and say no more.",
  }),
};
