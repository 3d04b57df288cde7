import type { home as english } from "../en/home.ts";
import { list, plural } from "./grammar.ts";

export const home: typeof english = {
  tagline: "Partyspiele für euch und eure Handys.",
  code: "Raumcode",
  codeHint: "Du findest ihn auf dem Bildschirm des Hosts.",
  join: "Mitspielen",
  host: "Spiel erstellen",
  alone: "Allein spielen",
  hostIntro: "Du bekommst einen QR-Code, den die anderen scannen.",
  useAsTv: "Diesen Bildschirm als Fernseher nutzen",
  showRoom: "Raum zeigen",
  backTo: (code) => `Zurück zu Raum ${code}`,
  game: "Spiel",
  waysToPlay: "Spielarten",
  name: "Dein Name",
  create: "Raum erstellen",
  invited: "Komm rein!",
  invitedBy: (host) => `${host} hält dir einen Platz frei`,
  alreadyHere: (count) =>
    count === 0
      ? "Außer dir ist noch niemand da."
      : plural(count, { one: "# Person ist schon da.", other: "# Personen sind schon da." }),
  late: "Gerade läuft ein Spiel. Schau zu und spiel beim nächsten mit.",
  takeSeat: "Platz nehmen",
  plainNames: "Namen dürfen hier nur A bis Z, Ziffern und _ enthalten, keine Leerzeichen.",
  openRooms: "Offene Räume",
  online: (players) => `${players} online`,

  pastGames: "Frühere Spiele",
  noPastGames: "Hier findest du später die Spiele, die du spielst oder leitest.",
  whoPlayed: "Wer mitgespielt hat",
  calledOff: "Abgebrochen",
  wonBy: (names) => names.length ? `Sieg für ${list(names)}` : "Niemand hat gewonnen",
  playedAt: (date) => date.toLocaleString("de-DE", { dateStyle: "medium", timeStyle: "short" }),

  myRooms: "Meine Räume",
  hostedBy: (host) => `Host: ${host}`,
  showMore: "Mehr zeigen",
  hideRoom: (room) => `${room} von meiner Liste nehmen`,
  hideRoomHint: (code) => `Der Raum und deine Punkte bleiben. Sein Code ist ${code}.`,
  hide: "Von der Liste nehmen",
  lastSetup: "Wie beim letzten Mal",
  lastSetupHint: "Rollen, Hausregeln und Stapel.",
  keepDays: (days: number) =>
    plural(days, {
      one:
        "Auf diesem Server wird ein Raum samt Punkten und früheren Spielen gelöscht, wenn ihn einen Tag lang niemand nutzt.",
      other:
        "Auf diesem Server wird ein Raum samt Punkten und früheren Spielen gelöscht, wenn ihn # Tage lang niemand nutzt.",
    }) + " Er bleibt, wenn jemand darin ein Konto hat.",
  notice: "Über diesen Server",
  hostingPassword: "Passwort für Hosts",
};
