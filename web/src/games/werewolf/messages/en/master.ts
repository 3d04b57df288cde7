import { list, plural } from "../../../../messages/en/grammar.ts";

/** What the game master's console says, and the phones in such a game. */
export const master = {
  say: "Say",
  secret: "Only for you",
  tvSpeaks: {
    label: "The narrator says the calls",
    hint: "Turn it off to read them out yourself.",
  },
  atATable: {
    nightFalls: "Night falls. Everyone, close your eyes.",
    eyesAreClosed: "All eyes are closed",
    closeAgain: "Everyone, close your eyes again.",
    eyesOpen: "Everyone, open your eyes.",
    infectionSign:
      "If I tap your shoulder just after the wolves have hunted, you are a wolf from then on.",
    tellInfected: (name: string) => `Tap ${name} on the shoulder now, to tell them.`,
    newWolves: (names: string[]) =>
      `New in the pack: ${list(names)}. Tap their shoulder, so that they wake too.`,
  },
  onACall: {
    nightFalls: "Night falls. Everyone, mute your microphone.",
    eyesAreClosed: "Everyone is muted",
    closeAgain: "Everyone, mute your microphone again.",
    eyesOpen: "Everyone may speak again.",
    infectionSign: "If I tell you so in a private message, you are a wolf from then on.",
    tellInfected: (name: string) => `Tell ${name} now, in a private message.`,
    newWolves: (names: string[]) =>
      `New in the pack: ${list(names)}. Tell them in a private message.`,
  },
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
    hint:
      "Have you dealt real cards? Tap a player to record theirs. Everyone else gets one at random.",
    random: "At random",
    confirm: (left: number) =>
      left
        ? plural(left, { one: "Deal # card at random", other: "Deal # cards at random" })
        : "Done",
    handOut: "Hand out the cards",
    recorded: "Recorded",
    noPhone: (players: number) =>
      plural(players, {
        one: "# player without a phone has yet to see their card.",
        other: "# players without a phone have yet to see their cards.",
      }),
    passed: "Everyone without a phone has seen their card.",
    realCards: "Use real cards",
    realCardsHint:
      "Only for you. Give these cards out face down, if the players don’t have them yet.",
    print: "Print the cards",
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
    ways: { hands: "Hands", voters: "By voter", accused: "Accused" },
    hints: {
      hands: "Tap a player once for each hand.",
      voters: "Tap a voter, and then who they vote for.",
      accused: "Tap whoever is on trial. The vote is then among them.",
    },
    whom: (voter: string) => `Who does ${voter} vote for? Tap ${voter} again for no vote.`,
    takeBack: "Take one back",
    double: (name: string) => `${name} is the sheriff. If you count hands, count that one twice.`,
    how: "How to enter the votes",
    banned: (names: string[]) => `May not vote: ${list(names)}.`,
    counted: (names: string[]) => `Don’t count these again: ${list(names)}.`,
    open: "Open the vote on phones",
    count: (votes: number) => plural(votes, { one: "Count # vote", other: "Count # votes" }),
    enter: "Enter the votes",
    skip: "Nobody votes",
  },

  trial: {
    letSpeak: (name: string) => `Let ${name} speak`,
    hasTheFloor: (name: string) => `${name} has the floor`,
  },
  decided: {
    note: "Nothing can stop the wolves any more.",
    end: "End the game now",
    done: "The game is ended, because it is decided.",
  },

  forecast: {
    title: "Before you confirm",
    lift: "See what follows",
    voteChanged: "A vote has just changed. This is the new result.",
    goesOn: "The game is no longer over.",
    votesLost: "Any votes entered so far will have to be entered again.",
    nightEnds: "This ends the night.",
    gameEnds: (result: string) => `This ends the game. ${result}`,
    confirm: "Confirm",
    back: "Go back",
  },

  cover: { hint: "Make sure that nobody else can see your screen.", lift: "Show it to me" },
  changes: {
    sheriff: {
      gets: (name: string) => `${name} is the sheriff.`,
      loses: (name: string) => `${name} is no longer the sheriff.`,
    },
    "cant-vote": {
      gets: (name: string) => `${name} may not vote.`,
      loses: (name: string) => `${name} may vote again.`,
    },
    dead: (name: string) => `${name} is dead.`,
    gets: (names: string[], mark: string) =>
      `${list(names)} ${names.length > 1 ? "get" : "gets"} “${mark}”.`,
    loses: (names: string[], mark: string) =>
      `${list(names)} ${names.length > 1 ? "lose" : "loses"} “${mark}”.`,
  },
  leaver: {
    title: (name: string) => `${name} has left`,
    hint: "Nothing has changed in the game yet. You see what would, before it does.",
    takeOut: (name: string) => `Take ${name} out`,
    keep: (name: string) => `Keep ${name} in the game`,
    later: "Decide after this step",
  },

  board: {
    title: "Board",
    hint: "Tap a player to correct something.",
    coveredHint: "Uncover it to see the roles, or to correct something.",
    uncover: "Uncover the board",
    cover: "Cover the board",
    wolf: "Wolf",
    spare: (roles: string[]) => `Spare cards: ${list(roles)}.`,
  },

  undo: {
    title: "Undo",
    hint: "Pick the step to undo. All later steps are undone too.",
    departure: (name: string) => `${name} left`,
    seen: "The room has seen this",
    deal: "Undo the deal",
    goingBack: (when: string) => `I am taking something back. We return to ${when}.`,
    dealingAgain: "We are starting again, with new cards.",
    stays: (correction: string) => `This correction stays: ${correction}`,
    dealWarning: "Every step is undone, and you deal the cards again.",
    confirm: (steps: number) => plural(steps, { one: "Undo # step", other: "Undo # steps" }),
  },

  revived: (name: string) => `${name} is back in the game.`,
  group: (number: number, names: string[]) => `Group ${number} is ${list(names)}.`,
  pass: {
    title: "Pass this device round",
    progress: (at: number, all: number) => `${at} of ${all}`,
    passTo: (name: string) => `Pass it to ${name}`,
    hint: "Hold it so that nobody else can see.",
    iAm: (name: string) => `I am ${name}`,
    yourCard: (name: string) => `${name}, this is your card`,
    turnIt: "Turn your card",
    back: "Back",
    skip: "Skip",
    notYet: (names: string[]) => `Not seen yet by ${list(names)}.`,
    handBack: "Pass it to the game master",
    iAmTheMaster: "I am the game master",
    masterWarning: "The next screen is for the game master only.",
  },
  timer: {
    title: "Discussion timer",
    short: "Timer",
    hint: "Everybody sees it too. When it runs out, you decide what happens.",
    stop: "Take the timer away",
  },
  correct: {
    title: "A correction",
    choose: "Choose…",
    swap: "Swap cards with",
    role: "Change role to",
    side: "Side",
    showCard: (name: string) => `Show ${name} their card`,
    kill: "Kill now",
    killQuietly: "Kill, with no effects",
    killHint:
      "Effects are things like the hunter’s shot. For a death at sunrise, give the mark “Dies at dawn”.",
    revive: "Bring back to life",
    bringBack: "Bring back into the room",
    restore: {
      all: "Restore their power",
      life: "Give back the healing potion",
      death: "Give back the poison",
    },
    marks: "Give or take a mark",
    note: "A note, only for you",
    addNote: "Add",
  },
  corrections: {
    note: (text: string) => `Note: ${text}`,
    swap: (one: string, other: string) => `${one} and ${other} swap cards.`,
    becomes: (name: string, identity: string) => `${name} is now ${identity}.`,
    kill: (name: string) => `The game master kills ${name}.`,
    killQuietly: (name: string) => `The game master kills ${name}, with no effects.`,
    give: (name: string, mark: string) => `${name} gets “${mark}”.`,
    take: (name: string, mark: string) => `${name} loses “${mark}”.`,
    restore: {
      all: (name: string) => `${name}’s power is as new.`,
      life: (name: string) => `${name} gets the healing potion back.`,
      death: (name: string) => `${name} gets the poison back.`,
    },
  },
  own: {
    add: "Make up a role",
    edit: (name: string) => `Change “${name}”`,
    remove: "Delete this role",
    save: "Save the role",
    hint:
      "Parlour deals it, calls it at night and notes whom it picks. You apply its effect on the board.",
    name: "Name",
    text: "What it does",
    picture: "Picture",
    wakes: "It wakes",
    place: "When in the night",
    line: "What you say to wake it",
    count: "Cards to deal",
    nights: { "every-night": "Every night", "first-night": "Only once", never: "Never" },
    places: { first: "First", "after-wolves": "After the wolves", last: "Last" },
    wake: (name: string) => `${name}, wake up.`,
    sleep: (name: string) => `${name}, go back to sleep.`,
    applyYourself: "If this has an effect, apply it on the board before you confirm.",
    chose: (role: string, names: string[]) => `“${role}” picked ${list(names) || "nobody"}.`,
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
    mayChange: "You can change your vote until the game master counts.",
    callHint: "The wolves get a private chat, which the game master reads too.",
    nightOnACall:
      "When you are called, send your choice to the game master alone. The wolves use their chat.",
    nightHint: "Close your eyes when you are told, and open them only if you are called.",
    dayHint: "Talk it over. The game master calls the vote.",
  },
};
