import { list, plural } from "../../../../messages/en/grammar.ts";

/** What the game master's console says, and the phones in such a game. */
export const master = {
  say: "Say",
  secret: "Only for you",
  nightFalls: "Night falls. Everyone, close your eyes.",
  eyesOpen: "Everyone, open your eyes.",
  awake: (names: string[]) => `Awake: ${list(names)}.`,
  chooser: (names: string[]) => `It is up to ${list(names)}.`,
  next: (title: string) => `Next: ${title}`,
  dawn: "Dawn",
  nightfall: "Nightfall",
  readAloud: "Tell the village",
  dummy: "Nobody wakes. Call them anyway and wait a moment, or the silence will give it away.",

  deal: {
    when: "Before the first night",
    title: "Deal the cards",
    hint: "Have you dealt real cards? Record them here. Everyone else gets one at random.",
    random: "At random",
    confirm: (left: number) =>
      left
        ? plural(left, { one: "Deal # card at random", other: "Deal # cards at random" })
        : "Done",
    handOut: "Hand out the cards",
    noPhone:
      "These players have no phone. Give them these cards face down, if they don’t have them yet.",
    phones: "On their phones",
    seen: "Has looked",
    unseen: "Not yet",
    begin: "Begin the game",
  },

  choice: {
    pick: (count: number) => plural(count, { one: "Pick a player", other: "Pick # players" }),
    confirm: (names: string[]) => `Choose ${list(names)}`,
    nobody: "Choose nobody",
    pickOne: "Pick one",
    noCard: "Take no card",
  },

  vote: {
    ways: { totals: "Totals", voters: "By voter", phones: "Phones" },
    how: "How to enter the votes",
    more: (name: string) => `One more for ${name}`,
    fewer: (name: string) => `One fewer for ${name}`,
    double: (name: string) => `${name} is the sheriff. If you enter totals, count that vote twice.`,
    banned: (names: string[]) => `May not vote: ${list(names)}.`,
    counted: (names: string[]) => `Don’t count these again: ${list(names)}.`,
    noVote: "No vote",
    open: "Open the vote on phones",
    phonesHint: "Enter anyone without a phone under Totals or By voter. It all adds up.",
    voted: (name: string) => `For ${name}`,
    abstained: "Abstains",
    waiting: "Not yet",
    count: (votes: number) => plural(votes, { one: "Count # vote", other: "Count # votes" }),
    enter: "Enter the votes",
    skip: "Nobody votes",
  },

  forecast: {
    title: "Before you confirm",
    nightEnds: "This ends the night.",
    gameEnds: (result: string) => `This ends the game. ${result}`,
    confirm: "Confirm",
    back: "Go back",
  },

  board: {
    title: "Board",
    uncover: "Uncover the board",
    cover: "Cover the board",
    wolf: "Wolf",
    spare: (roles: string[]) => `Spare cards: ${list(roles)}.`,
  },

  undo: {
    title: "Undo",
    hint: "Pick the step to undo. All later steps are undone too.",
    empty: "There is nothing to take back yet.",
    departure: "A player left",
    seen: "The room has seen this",
    warning: "The room has already seen some of this. Tell them what is being taken back.",
    confirm: (steps: number) => plural(steps, { one: "Undo # step", other: "Undo # steps" }),
  },

  more: {
    title: "More",
    skip: "Skip this step",
    skipHint: "If nobody can decide, move on without a choice.",
    cancel: "Call off the game",
    cancelWarning: "The game ends with no winner and all roles are shown. This cannot be undone.",
  },

  review: {
    title: "Your review",
    rating: "Rating",
    stars: (rating: number) => `${rating} out of 5`,
    comment: "Comment",
    save: "Save the review",
    saved: "Review saved",
  },

  phone: {
    dealing: "The cards are being dealt",
    dealingHint: "Yours will appear here, face down.",
    lookHint: "Keep it to yourself. The game master will call you when it is your turn.",
    night: "Listen to the game master",
    nightHint: "Close your eyes when you are told, and open them only if you are called.",
    day: "Who is a werewolf?",
    dayHint: "Talk it over. The game master calls the vote.",
  },
};
