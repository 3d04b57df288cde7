import { list, plural } from "./grammar.ts";

/** What a room says in any game: the host's tools, changing phones, scores and the TV link. */
export const room = {
  screen: "Current screen",
  headphones: "Using a screen reader? Wear headphones, so that your secrets stay yours.",
  stillInRoom: "You are still in the room. To leave, open “Who is here”.",
  share: "Share",

  tools: {
    title: "Host’s tools",
    pause: "Pause the game",
    resume: "Carry on",
    paused: "The game is paused",
    addTime: (seconds: number) => `Add ${seconds} s`,
    timeAdded: (seconds: number) => `${seconds} seconds added.`,
    skip: "Skip this step",
    skipWarning: "The step ends now, as if time had run out.",
    lock: "Lock the room",
    narrator: "This phone is the narrator",
    narratorHint: "It speaks and plays music, as a TV would. It says nothing secret.",
    lockHint: "Nobody new can take a seat, or ask for one.",
    chat: "Allow chat",
    chatHint: "This covers every chat, the secret ones too.",
    lockedTitle: "The door is locked",
    locked: "The host has locked this room. Ask them to unlock it so that you can join.",
  },

  hostElection: {
    away: (host: string) => `${host}, the host, is away.`,
    choose: "Choose a new host",
    hint: (needed: number) => `Tap the player who should be the host. Votes needed: ${needed}.`,
    noVote: "You joined after the host went away, so the others decide.",
    votes: (count: number) => plural(count, { one: "# vote", other: "# votes" }),
    host: "Host this room",
    hostAgain: "Host this room again",
    newHost: (name: string) => `${name} is the host now.`,
  },

  masterElection: {
    away: (master: string) => `${master}, the game master, is away.`,
    choose: "Choose a new game master",
    hint: (needed: number) =>
      `The game master sees every role, so it must be somebody who does not play. They join the room first. Votes needed: ${needed}.`,
    noVote: "The players decide.",
  },
  passConsole: {
    label: (name: string) => `Make ${name} the game master`,
    warning: "They will see every role, and you no longer will. Everybody is told.",
  },
  absent: {
    title: "Not everybody is here",
    offline: (names: string[]) =>
      `${list(names)} ${names.length > 1 ? "are" : "is"} offline. A phone may only be locked.`,
    wait: "Wait for them",
    leaveOut: "Start without them",
    bots: "Let bots play until they are back",
    dealIn: "Deal them in anyway",
    allBack: "Everybody is back",
  },
  returning: {
    title: (name: string) => `Welcome back, ${name}`,
    reasons: {
      "bot": "A bot is playing for you. Your role is waiting, with all that it has learned.",
      "no-phone": "The host has seated you by name. You can play on this phone instead.",
      "left": "You are away from the table. Your seat and your score have been kept for you.",
      "left-out": "A game started while you were offline. Your seat and your score have been kept.",
    },
    takeBack: "Take my seat back",
    removed: "The host has removed you",
    removedHint: "You can join again if the host lets you back in.",
  },
  notices: {
    title: "Seats in this game",
    moved: (name: string) => `${name} has moved to another phone.`,
    movedBy: (name: string, host: string) => `${host} moved ${name} to another phone.`,
    botStoodIn: (name: string) => `A bot is playing for ${name}.`,
    takenBack: (name: string) => `${name} is back.`,
    consolePassed: (name: string, by: string) => `${by} made ${name} the game master.`,
    consoleVoted: (name: string) => `The players made ${name} the game master.`,
  },
  changingPhones: {
    alreadyPlaying: "I was already playing",
    whoAreYou: "Tap your name. The host then moves your seat to this phone.",
    showTag: (host: string) => `Show this number to ${host}, who can let you back in.`,
    hostsSeat: "This is the host’s seat. If the old phone is off, the others can soon choose a " +
      "new host, who can let you in. Alone? Join under another name, host the room, and " +
      "merge your two names.",
    isThatYou: "Is that you?",
    namesake: (name: string) =>
      `${name} has a seat here already. If that is you, the host can move it to this phone.`,
    thatIsMe: "Yes, that’s me",
    notMe: "No, I’ll pick another name",
    lapsed: "Your request ended without an answer. You can ask again.",
    closeOldPhone: "Close the game on your old phone first.",
    mastersSeat:
      "The game master sees every role, so the host cannot move this seat. Join under another name. The players can then vote for you as game master.",
    youFollowAfterGame: "This seat has left the running game, so you get it back after this game.",
    followsAfterGame: (name: string) =>
      `${name} has left this game, so the seat moves after this game.`,
    approveForLater: "Yes, after this game",
    approved: "The host said yes",
    approvedHint: "You get your seat back after this game. There is nothing more to do.",
    lockStopsRequests: "No, and lock the room",
    declined: "The host did not move the seat. You can ask again.",
    request: (name: string) => `Is this ${name}?`,
    compare: (name: string) =>
      `A new phone wants to play as ${name} and see their secrets. Does it show this number?`,
    stillOnline: (name: string) => `Careful: ${name} is still online on another phone.`,
    approve: "Yes, move the seat",
    decline: "No",
    title: "Move to another phone",
    linkHint: (name: string) =>
      `Whoever opens this link plays as ${name} and sees their secrets. ` +
      "It works once, within ten minutes.",
    qr: "QR code of the link to this seat",
    arrived: "Carry on with this phone",
    arrivedHint: "This link moves a seat here, and signs the old phone out.",
    takeOver: "Move the seat here",
    movedAway: "Your seat has moved to another phone.",
    movedAwayBy: (host: string) =>
      `${host} moved your seat to another phone. If that is not yours, speak up.`,
    seatLost: "This phone no longer has a seat here.",
  },

  lookAtTheTv: "Look at the TV",
  skipTelling: "Skip this on the TV",
  theNews: "The news",
  watchTheStage: "Watch the stage",
  skipForAll: "Skip this for everyone",
  newsIsBeingTold: "The news is being told. One moment…",
  figure: {
    title: "My figure",
    hint: "This is how the others see you.",
    names: [
      "Top hat",
      "Hair bun",
      "Chef’s hat",
      "Curls",
      "Woolly hat",
      "Straw hat",
      "Flowers",
      "Beard",
      "Party hat",
      "Helmet",
      "Glasses",
      "Headscarf",
    ],
  },
  podium: {
    title: "Tonight’s podium",
    show: "End the evening with a podium",
    hide: "Play some more",
    champions: (names: string[]) => `The evening belongs to ${list(names)}!`,
  },
  scores: {
    title: "Tonight’s scores",
    short: "Scores",
    player: "Player",
    gone: "has left",
    wins: "Wins",
    games: "Games",
  },

  tv: {
    title: "Show on a TV",
    hint: "Open this link on a TV or a laptop that everyone can see. " +
      "It does not count as a player, and shows no secrets.",
    qr: "QR code of the link for the TV",
    open: "Open it on this device",
  },
};
