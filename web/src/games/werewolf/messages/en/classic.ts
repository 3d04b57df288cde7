import { sections } from "../../../../messages/en/grammar.ts";

/** Where the Classic rules differ from those of Millers Hollow. */
export const classic = {
  rules: sections({
    "The idea": "Werewolves hide among you. The village wins when the last wolf is dead. " +
      "The wolves win once there are as many wolves as other players.",
    "Classic rules":
      "If the wolves disagree on a victim, nobody is attacked. If the witch saves someone, the village hears of it in the morning. If a vote is tied, nobody is out.",
  }),
  packRule: "Most picks win. In a tie, nobody is attacked.",
  tie: "In a tie, nobody is out.",
  callHint: "The wolves get a private chat, and the night has more time.",
  switches: {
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
    publicDayChat: {
      label: "Everyone reads the village chat",
      hint: "The dead and people who are watching can read along.",
    },
    secretCauses: {
      label: "Mysterious deaths",
      hint: "Nobody is told whether the wolves or the witch killed.",
    },
  },
};
