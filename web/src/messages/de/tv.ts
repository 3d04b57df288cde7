import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  join: "Scannen und mitspielen",
  code: "Raumcode",
  hideCode: "Code verbergen",
  showCode: "Code zeigen",
  codeHidden: "Der Code ist verborgen. Lass dir den Link schicken.",
  locked: "Der Raum ist abgeschlossen.",
  upNext: "Als Nächstes",
  scoreboard: "Die Rangliste des Abends",
  record: (wins, games) => `${wins} von ${games} gewonnen`,
  arrived: (name) => `Willkommen, ${name}!`,
  reconnecting: "Verbindung wird wiederhergestellt…",

  sound: {
    enable: "Ton einschalten",
    mute: "Ton aus",
    test: "Ton testen",
    sample: "Guten Abend. Ich erzähle euch die Geschichte.",
    noVoice: "Dieses Gerät hat keine deutsche Stimme. Erzählt wird nur in Untertiteln.",
  },
  captions: "Untertitel",

  werewolf: {
    deal: "Seht euch eure Karten an",
    dealLine: "Die Karten sind verteilt. Seht sie euch an und zeigt sie niemandem.",
    night: "Das Dorf schläft",
    nightLine: "Die Nacht bricht herein, und das Dorf schläft ein.",
    nightHint: "Was jetzt geschieht, geschieht im Verborgenen.",
    day: "Das Dorf ist wach",
    dayHint: "Hört auf die Spielleitung.",
    discussLine: "Beratet euch. Wer von euch ist ein Werwolf?",
    voteLine: "Jetzt wird abgestimmt.",
    electLine: "Jetzt wird der Hauptmann gewählt.",
    voted: (done, all) => `Abgestimmt: ${done} von ${all}`,
  },

  taboo: {
    upLine: (giver, team) => `${giver} erklärt für die ${team}.`,
    go: "Los!",
    turnOver: "Der Zug ist vorbei.",
  },
};
