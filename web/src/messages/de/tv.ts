import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  join: "Scannen und mitspielen",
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
};
