/** The steps of a game without a game master. */
export const timed = {
  callHint: "The wolves and the lovers get private chats, and the night has more time.",
  when: (time: string, beat: number, beats: number) => `${time} · Step ${beat} of ${beats}`,
  called: (who: string) => `Called now: ${who}.`,
  missedTurn: (when: string) =>
    `${when}: You missed your turn. Time ran out, or your answer didn’t count.`,
  idle:
    "Nobody has answered for a whole turn, so the game is paused. It goes on as soon as someone plays.",
  waitingHint: "The game goes on once they have chosen.",
  asleep: "The village is asleep.",
  holdFire: "Don’t shoot",

  discussion: {
    title: "Who is a werewolf?",
    hint: "Talk it over: accuse, defend, bluff.",
    ready: "Ready to vote",
    open: "Open the vote",
    progress: (done: number, all: number) => `Ready to vote: ${done} of ${all}`,
    underWay: "The village is talking.",
  },

  readOnly: {
    watching: "You are watching, so you can read but not write.",
    dead: "You are dead, so you can read here but not write.",
    duringTheNews: "The chat is closed during the news.",
    untilNight: "The pack can write again at night.",
    untilMorning: "You can write here in the morning.",
  },

  ballot: {
    vote: "Vote someone out",
    elect: "Elect a sheriff",
    runOff: "Second round",
    sheriffTwice: "The sheriff’s vote counts twice.",
    voted: "Voted",
    votesVoid: (name: string) => `Votes for ${name} no longer count.`,
    tied: "Tied",
    noVote: "You have no vote this time",
    voided: "The player you voted for is out of the game. Please vote again.",
    pollVoided:
      "Somebody has left, so the vote on the phones does not count. The game master can open it again.",
    underWay: "The village is voting.",
  },
};
