import { sections } from "../../../../../../messages/en/grammar.ts";

/** Preparing a game without a game master, and its rule book. */
export const timedLobby = {
  pace: "Pace",
  paces: { quick: "Quick", normal: "Normal", relaxed: "Relaxed" },
  paceHint: (time: string) => `Up to ${time} to talk each day.`,
  ownPace: "You have set your own times, under “More”.",
  style: "How you play",
  clubNight: "Club night",
  closedEyes: { label: "Eyes closed at night", hint: "A narrator calls one role at a time." },
  calledOnACall: { label: "One role at a time", hint: "At night, the roles are called in turn." },
  endsWhenDecided: {
    label: "End a decided game",
    hint: "The wolves win as soon as nothing could stop them.",
  },
  beatSeconds: "Time for each step of the night",
  discussionSeconds: "Time to discuss",
  revealSeconds: "Time to look at your card",
  choiceSeconds: "Time for a last shot or a similar choice",
  untimedFirstNight: {
    label: "No timer on the first night",
    hint: "It waits for everyone. The host can still skip a step.",
  },
  openBallots: { label: "Open voting", hint: "Everyone sees who votes for whom." },
  deadSeeRoles: {
    label: "The dead see all roles",
    hint: "Best on a call: a neighbour could read their screen.",
  },

  estimating: "Bots are trying this cast…",
  noEstimate: "There is no estimate for now. You can still play this cast.",
  leans: {
    village: "Easier for the village",
    even: "Evenly matched",
    wolves: "Easier for the wolves",
    others: "Easier for roles that win alone",
  },
  shares: (village: number, wolves: number, others: number) =>
    `Village ${village}% · Wolves ${wolves}%${others ? ` · Others ${others}%` : ""}`,
  estimatedFromStrengths: "An estimate from the measured strength of each role.",
  estimatedFrom: (games: number) => `An estimate from ${games} bot games.`,

  howToPlay: sections({
    "By night, everybody taps":
      "Nobody closes their eyes. The night is a few short steps. In each, tap the card to read " +
      "your secret question, then tap a name. You can change your answer until the step ends. " +
      "With no power to use, your question is a bet, which is scored when the game is over.",
    "By day": "The village learns who died, and argues. The vote opens when most are ready, " +
      "or time is up. Whoever gets the most votes is out, and their role is shown.",
    "Talking to bots":
      "Bots can’t hear the room. Tap “Say something” to claim a role, report a night or accuse someone. Everyone reads it in their own language. Anyone may lie, and the ending shows who did.",
    "If time runs out":
      "The game goes on. If you did not choose, you miss your move or your vote. " +
      "If nobody answers for a whole turn, the game pauses itself.",
  }),
  beatsTitle: "The steps of a night",
  beatsHint:
    "Which steps are played depends only on what everyone knows, so they give nothing away.",
  onlineFormsTitle: "What changes without a table",
  onlineForms: sections({
    "The little girl’s peek":
      "To peek, she picks herself. She is shown two players, and one of them is a wolf. " +
      "One time in three, the pack learns who she is.",
    "The judge’s sign":
      "The judge gives it in secret on the phone, by day. Another vote follows the next one.",
    "Lovers and siblings": "They find each other’s names under their cards.",
    "The bear’s growl": "It is announced to everyone at dawn.",
    "If the wolves disagree":
      "Wolves see each other’s picks under the cover. The most picks win, " +
      "and ties are broken at random.",
    "A tied election": "There is a second round. Another tie is broken at random.",
    "The servant’s moment": "Before the dead are revealed, everyone picks one of them or nobody. " +
      "The servant takes the role that she picks. For the others it is a bet.",
    "Infection":
      "After the hunt, the vile father sees the pack’s victim, and picks them to infect.",
    "The thief’s and the actor’s cards":
      "Everyone picks a letter. Only the thief or the actor sees which card it stands for.",
    "A witch who is not shown the victims":
      "She guesses whom to heal, and keeps her potion if she guesses wrong.",
  }),
};
