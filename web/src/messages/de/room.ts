import type { room as english } from "../en/room.ts";
import { plural } from "./grammar.ts";

export const room: typeof english = {
  screen: "Aktuelle Ansicht",
  headphones: "Du nutzt einen Screenreader? Setz Kopfhörer auf, damit niemand mithört.",
  stillInRoom: "Du bist noch im Raum. Verlassen kannst du ihn unter „Wer ist da?“.",
  share: "Teilen",

  tools: {
    title: "Host-Menü",
    pause: "Spiel pausieren",
    resume: "Weiterspielen",
    paused: "Das Spiel ist pausiert",
    addTime: (seconds) => `+${seconds} Sek.`,
    timeAdded: (seconds) => `Es gibt ${seconds} Sekunden mehr.`,
    skip: "Schritt überspringen",
    skipWarning: "Der Schritt endet sofort, als wäre die Zeit abgelaufen.",
    lock: "Raum sperren",
    lockHint: "Dann kommt niemand mehr dazu.",
    lockedTitle: "Der Raum ist gesperrt",
    locked: "Frag den Host, ob er den Raum entsperrt, " +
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
    showTag: (host) => `Zeig ${host} diese Zahl, dann kommst du wieder rein.`,
    hostsSeat: "Das ist der Platz des Hosts. Wenn das alte Handy aus ist, können die anderen " +
      "bald einen neuen Host wählen, der dich reinlässt.",
    declined: "Der Host hat den Platz nicht übertragen. Du kannst noch einmal fragen.",
    request: (name) => `Ist das ${name}?`,
    compare: (name) =>
      `Ein neues Handy will den Platz von ${name} und sieht dann alles Geheime. Zeigt es diese Zahl?`,
    stillOnline: (name) => `Vorsicht: ${name} ist noch auf einem anderen Handy online.`,
    approve: "Ja, Platz übertragen",
    decline: "Nein",
    title: "Handy wechseln",
    linkHint: (name) =>
      `Wer diesen Link öffnet, bekommt den Platz von ${name} und sieht auch alles Geheime. ` +
      "Der Link gilt zehn Minuten und funktioniert nur einmal.",
    qr: "QR-Code mit dem Link zu diesem Platz",
    arrived: "Mit diesem Handy weiterspielen",
    arrivedHint: "Mit diesem Link spielst du hier weiter. Das alte Handy wird abgemeldet.",
    takeOver: "Platz übernehmen",
    moved: (name) => `${name} hat das Handy gewechselt.`,
    movedAway: "Dein Platz ist jetzt auf einem anderen Handy.",
    seatLost: "Dieses Handy hat hier keinen Platz mehr.",
  },

  scores: {
    title: "Rangliste des Abends",
    short: "Rangliste",
    player: "Name",
    wins: "Siege",
    games: "Spiele",
  },

  tv: {
    title: "Auf dem Fernseher zeigen",
    hint: "Öffne diesen Link auf einem Fernseher oder Laptop, den alle sehen. " +
      "Das Gerät belegt keinen Platz und zeigt nichts Geheimes.",
    qr: "QR-Code mit dem Link für den Fernseher",
    open: "Auf diesem Gerät öffnen",
  },
};
