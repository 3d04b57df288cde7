import { plural } from "./grammar.ts";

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
    lockHint: "Nobody new can take a seat.",
    lockedTitle: "The door is locked",
    locked: "The host has locked this room. Ask them to unlock it so that you can join.",
  },

  hostElection: {
    away: (host: string) => `${host}, the host, is away.`,
    choose: "Choose a new host",
    hint: (needed: number) => `Tap the player who should be the host. Votes needed: ${needed}.`,
    votes: (count: number) => plural(count, { one: "# vote", other: "# votes" }),
    newHost: (name: string) => `${name} is the host now.`,
  },

  changingPhones: {
    alreadyPlaying: "I was already playing",
    whoAreYou: "Tap your name. The host then moves your seat to this phone.",
    showTag: (host: string) => `Show this number to ${host}, who can let you back in.`,
    hostsSeat: "This is the host’s seat. If the old phone is off, the others can soon choose a " +
      "new host, who can let you in.",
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
    moved: (name: string) => `${name} has moved to another phone.`,
    movedAway: "Your seat has moved to another phone.",
    seatLost: "This phone no longer has a seat here.",
  },

  scores: {
    title: "Tonight’s scores",
    short: "Scores",
    player: "Player",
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
