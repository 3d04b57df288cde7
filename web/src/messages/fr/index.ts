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
    label: "À distance",
    hint:
      "Pour jouer en visio. Chaque écran devient la scène, avec le son. Chacun peut lever la main, et un son te dit quand c’est ton tour.",
    yourTurn: "À toi de jouer",
    raise: "Lever la main",
    lower: "Baisser la main",
    lowerOf: (name) => `Baisser la main : ${name}`,
    hands: "Mains levées",
    handUp: "Lève la main",
  },
  chat: {
    title: "Chat",
    room: "Chat du salon",
    message: "Message",
    send: "Envoyer",
    empty: "Personne n’a encore écrit.",
    closed: "Chut ! Tu ne peux pas écrire pour l’instant.",
    close: "Fermer le chat",
    unread: (count) => plural(count, { one: "# message non lu", other: "# messages non lus" }),
  },
  home,

  language: {
    label: "Langue",
    loadFailed: "Cette langue ne s’est pas chargée. Recharge la page pour réessayer.",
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
