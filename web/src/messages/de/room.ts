import type { room as english } from "../en/room.ts";
import { list, plural } from "./grammar.ts";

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
    narrator: "Dieses Handy erzählt",
    narratorHint: "Es spricht und spielt Musik wie der Fernseher. Geheimes sagt es nicht.",
    lockHint: "Dann kommt niemand mehr dazu, und niemand kann nach einem Platz fragen.",
    chat: "Chat erlauben",
    chatHint: "Das gilt für alle Chats, auch die geheimen.",
    lockedTitle: "Der Raum ist gesperrt",
    locked: "Frag den Host, ob er den Raum entsperrt, " +
      "dann kannst du hier Platz nehmen.",
  },

  hostElection: {
    away: (host) => `${host} (Host) ist weg.`,
    choose: "Host wählen",
    hint: (needed) => `Tippe an, wer übernehmen soll. Nötige Stimmen: ${needed}.`,
    noVote: "Du kamst erst, als der Host schon weg war. Darum entscheiden die anderen.",
    votes: (count) => plural(count, { one: "# Stimme", other: "# Stimmen" }),
    host: "Host werden",
    hostAgain: "Wieder Host werden",
    newHost: (name) => `${name} ist jetzt Host.`,
  },

  masterElection: {
    away: (master) => `${master} (Spielleitung) ist weg.`,
    choose: "Spielleitung wählen",
    hint: (needed) =>
      `Die Spielleitung sieht alle Rollen und darf darum nicht mitspielen. Sie muss erst in den Raum kommen. Nötige Stimmen: ${needed}.`,
    noVote: "Das entscheiden die Mitspielenden.",
  },
  passConsole: {
    label: (name) => `Spielleitung an ${name} abgeben`,
    warning: "Die Person sieht dann alle Rollen, und du nicht mehr. Alle erfahren es.",
  },
  absent: {
    title: "Es sind nicht alle da",
    offline: (names) =>
      `${list(names)} ${
        names.length > 1 ? "sind" : "ist"
      } offline. Vielleicht ist nur das Handy gesperrt.`,
    wait: "Warten",
    leaveOut: "Ohne sie starten",
    bots: "Bots spielen, bis sie zurück sind",
    dealIn: "Trotzdem mitspielen lassen",
    allBack: "Alle sind wieder da",
  },
  returning: {
    title: (name) => `Willkommen zurück, ${name}`,
    reasons: {
      "bot":
        "Ein Bot spielt für dich. Deine Rolle wartet auf dich, mit allem, was sie erfahren hat.",
      "no-phone":
        "Der Host hat dich mit deinem Namen eingetragen. Du kannst auch auf diesem Handy spielen.",
      "left": "Du sitzt gerade nicht am Tisch. Dein Platz und deine Punkte sind noch da.",
      "left-out":
        "Ein Spiel hat begonnen, als du offline warst. Dein Platz und deine Punkte sind noch da.",
    },
    takeBack: "Zurück auf meinen Platz",
    removed: "Der Host hat dich entfernt",
    removedHint: "Du kannst wieder mitmachen, wenn der Host es erlaubt.",
  },
  notices: {
    title: "Plätze in diesem Spiel",
    moved: (name) => `${name} hat das Handy gewechselt.`,
    movedBy: (name, host) => `${host} hat ${name} auf ein anderes Handy geholt.`,
    botStoodIn: (name) => `Ein Bot spielt für ${name}.`,
    takenBack: (name) => `${name} ist zurück.`,
    consolePassed: (name, by) => `${by} hat die Spielleitung an ${name} abgegeben.`,
    consoleVoted: (name) => `${name} wurde zur Spielleitung gewählt.`,
  },
  changingPhones: {
    alreadyPlaying: "Ich war schon dabei",
    whoAreYou: "Tippe auf deinen Namen. Der Host holt deinen Platz dann auf dieses Handy.",
    showTag: (host) => `Zeig ${host} diese Zahl, dann kommst du wieder rein.`,
    hostsSeat: "Das ist der Platz des Hosts. Wenn das alte Handy aus ist, können die anderen " +
      "bald einen neuen Host wählen, der dich reinlässt. Allein? Tritt unter anderem Namen bei, " +
      "werde Host und lege deine beiden Namen zusammen.",
    isThatYou: "Bist du das?",
    namesake: (name) =>
      `${name} hat hier schon einen Platz. Wenn du das bist, holt ihn der Host auf dieses Handy.`,
    thatIsMe: "Ja, das bin ich",
    notMe: "Nein, ich nehme einen anderen Namen",
    lapsed: "Deine Anfrage ist ohne Antwort abgelaufen. Du kannst noch einmal fragen.",
    closeOldPhone: "Schließe zuerst das Spiel auf deinem alten Handy.",
    mastersSeat:
      "Die Spielleitung sieht alle Rollen, darum kann der Host diesen Platz nicht übertragen. Komm unter einem anderen Namen dazu. Dann können dich die anderen wählen.",
    youFollowAfterGame:
      "Dieser Platz ist aus dem laufenden Spiel raus. Du bekommst ihn nach diesem Spiel zurück.",
    followsAfterGame: (name) =>
      `${name} hat dieses Spiel verlassen. Der Platz wird darum erst danach übertragen.`,
    approveForLater: "Ja, nach diesem Spiel",
    approved: "Der Host hat Ja gesagt",
    approvedHint: "Nach diesem Spiel bekommst du deinen Platz zurück. Du musst nichts weiter tun.",
    lockStopsRequests: "Nein, und Raum sperren",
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
    movedAway: "Dein Platz ist jetzt auf einem anderen Handy.",
    movedAwayBy: (host) =>
      `${host} hat deinen Platz auf ein anderes Handy geholt. Ist es nicht deins, sag Bescheid.`,
    seatLost: "Dieses Handy hat hier keinen Platz mehr.",
  },

  lookAtTheTv: "Schau zum Fernseher",
  skipTelling: "Am Fernseher überspringen",
  theNews: "Die Neuigkeiten",
  watchTheStage: "Schau auf die Bühne",
  skipForAll: "Für alle überspringen",
  newsIsBeingTold: "Gerade werden die Neuigkeiten erzählt. Einen Moment…",
  figure: {
    title: "Meine Figur",
    hint: "So sehen dich die anderen.",
    names: [
      "Zylinder",
      "Dutt",
      "Kochmütze",
      "Locken",
      "Wollmütze",
      "Strohhut",
      "Blumen",
      "Bart",
      "Partyhut",
      "Helm",
      "Brille",
      "Kopftuch",
    ],
  },
  podium: {
    title: "Das Podest des Abends",
    show: "Den Abend mit dem Podest beenden",
    hide: "Weiterspielen",
    champions: (names) => `Der Abend gehört ${list(names)}!`,
  },
  scores: {
    title: "Rangliste des Abends",
    short: "Rangliste",
    player: "Name",
    gone: "ist weg",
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
