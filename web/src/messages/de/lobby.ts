import type { lobby as english } from "../en/lobby.ts";
import { list, plural } from "./grammar.ts";

export const lobby: typeof english = {
  room: (code) => `Raum ${code}`,
  headCount: (count) => plural(count, { one: "# Person", other: "# Personen" }),
  people: "Wer ist da?", you: "Du", host: "Host", gameMaster: "Spielleitung", noPhone: "Kein Handy", offline: "Offline", ready: "Bereit",
  wins: (count) => plural(count, { one: "# Sieg", other: "# Siege" }),

  invite: "Leute einladen", scanOrType: "Scannen oder eintippen", qr: "QR-Code mit dem Link zu diesem Raum",
  enlargeQr: "QR-Code groß zeigen", copyLink: "Link kopieren", copied: "Link kopiert.",
  copyByHand: "Der Link ist markiert. Kopiere ihn von dort.",
  cannotGetIn: "Niemand kommt rein? Alle müssen im selben WLAN sein wie der Server, ohne VPN. " + "Auch ein Gastnetz oder eine Firewall kann im Weg sein.",

  houseRules: "Hausregeln", rulesByHost: "Die legt der Host fest.", rulesFixed: "Die stehen fest, seit es den Raum gibt.",
  imReady: "Ich bin bereit", notReady: "Doch noch nicht bereit", start: "Spiel starten",
  hostStarts: (host) => `${host} startet das Spiel.`, playAgain: "Noch mal", backToLobby: "Zur Lobby",
  hostDecides: (host) => `Bleib hier: ${host} kann noch ein Spiel starten.`,

  changeGame: "Spiel wechseln", addPlayers: "Leute eintragen", names: "Namen",
  namesHint: "Für alle ohne Handy. Gib einen Namen ein oder mehrere, mit Kommas dazwischen.", add: "Eintragen",
  notAdded: (name, reason) => `${name} wurde nicht eingetragen. ${reason}`, reuseNames: "Namen vom letzten Spiel",
  seating: "Sitzordnung", seatingHint: "Fang irgendwo an und tippe alle im Uhrzeigersinn an. " + "Wen du auslässt, kommt ans Ende.",
  seat: (number) => `Platz ${number}`, unseated: "Antippen", saveSeating: "Sitzordnung speichern",

  bot: "Bot",
  botNames: ["Apfel", "Brezel", "Chili", "Dattel", "Erbse", "Flocke", "Gurke", "Hummel", "Ingwer", "Joghurt", "Keks", "Linse", "Murmel", "Nudel", "Olive", "Pudding", "Quitte", "Rosine", "Streusel", "Toffee"],
  addBot: "Bot dazuholen", fillWithBots: "Mit Bots auffüllen",
  botsHint: "Bots besetzen freie Plätze oder lassen dich das Spiel allein ausprobieren. " + "Sie kennen nur ihre eigene Rolle und stimmen ab, reden aber nie.",
  fillTo: "Auffüllen auf", addBots: (count) => plural(count, { one: "# Bot dazuholen", other: "# Bots dazuholen" }),
  replaceHint: "Ist jemand weg? Tippe auf den Namen, dann springt ein Bot ein.",
  replaceWithBot: (name) => `Bot für ${name} einsetzen`,
  replaceWarning: "Der Bot übernimmt die Rolle. Die Person kann nicht in dieses Spiel zurück.",
  botsCannotPlay: "Dieses Spiel können Bots nicht.",
  removeBots: (count) => plural(count, { one: "Bot entfernen", other: "Die # Bots entfernen" }),
  phonesNeeded: (names) => `Für dieses Spiel brauchen alle ein Handy. Ohne Handy: ${list(names)}.`,
  removePhoneless: (count) => plural(count, { one: "Diese Person entfernen", other: "Diese # Personen entfernen" }),

  chooseSeat: "Tippe auf einen Namen: umbenennen, entfernen oder zum Host machen.", newName: "Neuer Name", rename: "Umbenennen",
  remove: (name) => `${name} entfernen`, removeWarning: "Die Person verliert ihren Platz.",
  removeFromGameWarning: "Die Person verliert ihren Platz und kann nicht in dieses Spiel zurück.",
  chooseHost: "Tippe auf einen Namen, um zu übergeben.", makeHost: (name) => `${name} zum Host machen`,
  endGame: "Spiel beenden", endGameWarning: "Alle gehen zurück in die Lobby, und niemand gewinnt.",
  leave: "Raum verlassen", leaveWarning: "Du gibst deinen Platz auf.",
  leaveGameWarning: "Du gibst deinen Platz auf und kannst nicht in dieses Spiel zurück.",
};
