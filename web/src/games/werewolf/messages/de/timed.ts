import type { timed as english } from "../en/timed.ts";

export const timed: typeof english = {
  callHint: "Wölfe und Verliebte bekommen eigene Chats, und nachts bleibt mehr Zeit.",
  when: (time, beat, beats) => `${time} · Schritt ${beat} von ${beats}`,
  called: (who) => `Jetzt dran: ${who}.`,
  missedTurn: (when) =>
    `${when}: Du hast deinen Zug verpasst. Die Zeit war um, oder deine Antwort zählte nicht.`,
  idle:
    "Pause, weil eine Runde lang niemand geantwortet hat. Sobald jemand antwortet, geht es weiter.",
  waitingHint: "Nach dieser Entscheidung geht es weiter.",
  asleep: "Das Dorf schläft.",
  holdFire: "Nicht schießen",

  discussion: {
    title: "Wer ist ein Werwolf?",
    hint: "Diskutiert! Ihr dürft beschuldigen, euch verteidigen und bluffen.",
    ready: "Bereit zum Abstimmen",
    open: "Abstimmung starten",
    progress: (done, all) => `Bereit: ${done} von ${all}`,
    underWay: "Das Dorf diskutiert.",
  },

  readOnly: {
    watching: "Du schaust zu: Du kannst mitlesen, aber nicht schreiben.",
    dead: "Du bist tot: Hier kannst du mitlesen, aber nicht schreiben.",
    duringTheNews: "Während der Neuigkeiten ist der Chat geschlossen.",
    untilNight: "Das Rudel kann nachts wieder schreiben.",
    untilMorning: "Am Morgen kannst du hier schreiben.",
  },

  ballot: {
    vote: "Wähle jemanden raus",
    elect: "Wählt einen Hauptmann",
    runOff: "Stichwahl",
    sheriffTwice: "Die Stimme des Hauptmanns zählt doppelt.",
    voted: "Fertig",
    votesVoid: (name) => `Stimmen gegen ${name} zählen nicht.`,
    tied: "Gleich\u00ADstand",
    noVote: "Du darfst diesmal nicht abstimmen",
    voided: "Die Person, für die du gestimmt hast, ist nicht mehr im Spiel. Stimme bitte neu ab.",
    pollVoided:
      "Jemand ist gegangen, darum zählt die Abstimmung am Handy nicht. Die Spielleitung kann sie neu starten.",
    underWay: "Das Dorf stimmt ab.",
  },
};
