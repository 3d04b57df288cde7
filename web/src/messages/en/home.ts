import { list, plural } from "./grammar.ts";

export const home = {
  tagline: "Party games for friends and their phones.",
  code: "Room code",
  codeHint: "Your host has it on their screen.",
  join: "Join a game",
  host: "Host a game",
  alone: "Play alone",
  hostIntro: "You get a QR code for your friends to scan.",
  useAsTv: "Use this screen as the TV",
  showRoom: "Show the room",
  backTo: (code: string) => `Back to room ${code}`,
  game: "Game",
  waysToPlay: "Ways to play",
  name: "Your name",
  create: "Open the room",
  invited: "Come on in",
  invitedBy: (host: string) => `${host} saved you a seat`,
  alreadyHere: (count: number) =>
    count === 0
      ? "You are the first one here."
      : plural(count, { one: "# player is here already.", other: "# players are here already." }),
  late: "A game has already started. You can watch it and play in the next one.",
  takeSeat: "Take a seat",
  plainNames: "In this room a name has only the letters A to Z, digits and _, with no spaces.",
  openRooms: "Open rooms",
  online: (players: number) => `${players} online`,

  pastGames: "Past games",
  noPastGames: "The games that you play or run will be kept here.",
  whoPlayed: "Who played",
  calledOff: "Called off",
  wonBy: (names: string[]) => names.length ? `Won by ${list(names)}` : "Nobody won",
  playedAt: (date: Date) =>
    date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),

  myRooms: "My rooms",
  hostedBy: (host: string) => `Host: ${host}`,
  showMore: "Show more",
  hideRoom: (room: string) => `Take ${room} off my list`,
  hideRoomHint: (code: string) => `The room stays, and so do your scores. Its code is ${code}.`,
  hide: "Take it off",
  lastSetup: "Start from my last set-up",
  lastSetupHint: "Its cast, house rules and decks.",
  keepDays: (days: number) =>
    plural(days, {
      one:
        "On this server, a room that nobody uses for a day is deleted, with its scores and past games.",
      other:
        "On this server, a room that nobody uses for # days is deleted, with its scores and past games.",
    }) + " It stays if one of its players has an account.",
  notice: "About this server",
  hostingPassword: "Password for hosts",
};
