import type { room as english } from "../en/room.ts";
import { plural } from "./grammar.ts";

export const room: typeof english = {
  screen: "Aktuelle Ansicht",
  headphones: "Du nutzt einen Screenreader? Setz Kopfhörer auf, damit Geheimes geheim bleibt.",
  stillInRoom: "Du bist noch im Raum. Zum Verlassen öffne „Wer ist da?“.",
  share: "Teilen",

  tools: {
    title: "Host-Menü",
    pause: "Spiel anhalten",
    resume: "Weiterspielen",
    paused: "Das Spiel ist angehalten",
    addTime: (seconds) => `${seconds} s mehr`,
    timeAdded: (seconds) => `Es gibt ${seconds} Sekunden mehr.`,
    skip: "Schritt überspringen",
    skipWarning: "Der Schritt endet sofort, als wäre die Zeit abgelaufen.",
    lock: "Raum abschließen",
    lockHint: "Niemand Neues kann Platz nehmen.",
    lockedTitle: "Die Tür ist zu",
    locked: "Dieser Raum ist abgeschlossen. Bitte den Host, ihn zu öffnen, " +
      "dann kannst du hier Platz nehmen.",
  },

  hostElection: {
    away: (host) => `${host} (Host) ist weg.`,
    choose: "Host wählen",
    hint: (needed) => `Tippe an, wer übernehmen soll. Nötige Stimmen: ${needed}.`,
    votes: (count) => plural(count, { one: "# Stimme", other: "# Stimmen" }),
    newHost: (name) => `${name} ist jetzt Host.`,
  },

  changingPhones: {
    alreadyPlaying: "Ich war schon dabei",
    whoAreYou: "Tippe auf deinen Namen. Der Host holt deinen Platz dann auf dieses Handy.",
    showTag: (host) => `Zeig ${host} diese Zahl, dann kommst du wieder hinein.`,
    hostsSeat: "Das ist der Platz des Hosts. Ist das alte Handy aus, können die anderen " +
      "gleich einen neuen Host wählen, der dich hereinlässt.",
    declined: "Der Host hat den Platz nicht übertragen. Du kannst noch einmal fragen.",
    request: (name) => `Ist das ${name}?`,
    compare: (name) =>
      `Ein neues Handy möchte den Platz von ${name}, samt Geheimnissen. Zeigt es diese Zahl?`,
    stillOnline: (name) => `Vorsicht: ${name} ist noch auf einem anderen Handy online.`,
    approve: "Ja, Platz übertragen",
    decline: "Nein",
    title: "Handy wechseln",
    linkHint: (name) =>
      `Wer diesen Link öffnet, bekommt den Platz von ${name}, samt Geheimnissen. ` +
      "Er gilt einmal und zehn Minuten lang.",
    qr: "QR-Code des Links zu diesem Platz",
    arrived: "Mit diesem Handy weiterspielen",
    arrivedHint: "Dieser Link holt einen Platz hierher und meldet das alte Handy ab.",
    takeOver: "Platz hierher holen",
    moved: (name) => `${name} hat das Handy gewechselt.`,
    movedAway: "Dein Platz ist jetzt auf einem anderen Handy.",
    seatLost: "Dieses Handy hat hier keinen Platz mehr.",
  },

  scores: {
    title: "Stand des Abends",
    short: "Stand",
    player: "Name",
    wins: "Siege",
    games: "Spiele",
  },

  tv: {
    title: "Auf dem Fernseher zeigen",
    hint: "Öffne diesen Link auf einem Fernseher oder Laptop, den alle sehen. " +
      "Er belegt keinen Platz und zeigt nichts Geheimes.",
    qr: "QR-Code des Links für den Fernseher",
    open: "Auf diesem Gerät öffnen",
  },
};
