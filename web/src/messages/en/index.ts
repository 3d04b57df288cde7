import { catalogue } from "./catalogue.ts";
import { plural } from "./grammar.ts";
import { home } from "./home.ts";
import { lobby } from "./lobby.ts";
import { refusals } from "./refusals.ts";
import { room } from "./room.ts";
import { account } from "./account.ts";
import { library } from "./library.ts";
import { season } from "./season.ts";
import { shell } from "./shell.ts";
import { tv } from "./tv.ts";
import { welcome } from "./welcome.ts";

export const messages = {
  ...catalogue,
  call: {
    label: "On a call",
    hint:
      "For friends far away. Each screen becomes the stage, with sound. Anyone can raise a hand, and a chime says when it is your turn.",
    yourTurn: "Your turn",
    raise: "Raise your hand",
    lower: "Lower your hand",
    lowerOf: (name: string) => `Lower ${name}’s hand`,
    hands: "Raised hands",
    handUp: "Hand raised",
  },
  chat: {
    title: "Chat",
    room: "Room chat",
    message: "Message",
    send: "Send",
    empty: "Nobody has said a word yet.",
    closed: "You cannot write here right now.",
    close: "Close the chat",
    unread: (count: number) =>
      plural(count, { one: "# unread message", other: "# unread messages" }),
  },
  home,
  language: {
    label: "Language",
    loadFailed: "That language did not load. Reload the page to try again.",
  },
  lobby,
  refusals,
  room,
  account,
  library,
  season,
  shell,
  tv,
  welcome,
};
