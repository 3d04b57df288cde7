import { plural } from "./grammar.ts";

export const lobby = {
  room: (code: string) => `Room ${code}`,
  headCount: (count: number) => plural(count, { one: "# player", other: "# players" }),
  people: "Who is here",
  you: "You",
  host: "Host",
  offline: "Offline",
  ready: "Ready",
  wins: (count: number) => plural(count, { one: "# win", other: "# wins" }),

  invite: "Invite friends",
  scanOrType: "Scan, or type",
  qr: "QR code of the link to this room",
  enlargeQr: "Show the QR code full size",
  copyLink: "Copy link",
  copied: "Link copied.",
  copyByHand: "The link is selected. Copy it from there.",
  cannotGetIn: "Nobody gets in? Guests need the same Wi-Fi as the server, with any VPN off. " +
    "A guest network or a firewall can also keep them out.",

  houseRules: "House rules",
  rulesByHost: "The host sets these.",
  rulesFixed: "These were fixed when the room was made.",
  imReady: "I’m ready",
  notReady: "I’m not ready after all",
  start: "Start the game",
  hostStarts: (host: string) => `${host} will start the game.`,
  playAgain: "Play again",
  backToLobby: "Back to lobby",
  hostDecides: (host: string) => `Stay here: ${host} can start another game.`,

  chooseHost: "Tap a name to hand over",
  makeHost: (name: string) => `Make ${name} the host`,
  endGame: "End the game",
  endGameWarning: "Everyone goes back to the lobby, and nobody wins.",
  leave: "Leave the room",
  leaveWarning: "You give up your seat.",
  leaveGameWarning: "You give up your seat, and cannot come back into this game.",
};
