import type { messages as english } from "../en/index.ts";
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

export const messages: typeof english = {
  ...catalogue,
  call: {
    label: "Per Anruf",
    hint:
      "Für Freunde in der Ferne. Jeder Bildschirm wird zur Bühne, mit Ton. Alle können sich melden, und ein Ton sagt dir, wann du dran bist.",
    yourTurn: "Du bist dran",
    raise: "Hand heben",
    lower: "Hand senken",
    lowerOf: (name) => `Hand von ${name} senken`,
    hands: "Wortmeldungen",
    handUp: "Meldet sich",
  },
  chat: {
    title: "Chat",
    room: "Raum-Chat",
    message: "Nachricht",
    send: "Senden",
    empty: "Noch hat niemand etwas geschrieben.",
    closed: "Pst! Du kannst gerade nicht chatten.",
    close: "Chat schließen",
    unread: (count) =>
      plural(count, { one: "# ungelesene Nachricht", other: "# ungelesene Nachrichten" }),
  },
  home,

  language: {
    label: "Sprache",
    loadFailed: "Die Sprache konnte nicht geladen werden. Lade die Seite neu.",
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
