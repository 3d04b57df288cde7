import type { home as english } from "../en/home.ts";
import { plural } from "./grammar.ts";

export const home: typeof english = {
  tagline: "Partyspiele für euch und eure Handys.",
  code: "Raumcode",
  join: "Mitspielen",
  host: "Spiel eröffnen",
  hostIntro: "Du bekommst einen QR-Code, den die anderen scannen.",
  backTo: (code) => `Zurück zu Raum ${code}`,
  game: "Spiel",
  waysToPlay: "Spielarten",
  name: "Dein Name",
  create: "Raum öffnen",
  invited: "Hereinspaziert!",
  invitedBy: (host) => `${host} hält dir einen Platz frei`,
  alreadyHere: (count) =>
    count === 0
      ? "Vor dir ist noch niemand da."
      : plural(count, { one: "# Person ist schon da.", other: "# Personen sind schon da." }),
  late: "Gerade läuft ein Spiel. Schau zu und spiel beim nächsten mit.",
  takeSeat: "Platz nehmen",
  plainNames: "In diesem Raum bestehen Namen nur aus A bis Z, Ziffern und _, ohne Leerzeichen.",
  openRooms: "Offene Räume",
  online: (players) => `${players} online`,

  pastGames: "Frühere Spiele",
  noPastGames: "Hier landen die Spiele, die du in diesem Browser eröffnest.",
  playedAt: (date) => date.toLocaleString("de-DE", { dateStyle: "medium", timeStyle: "short" }),
};
