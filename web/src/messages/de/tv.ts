import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  join: "Scannen und mitspielen",
  hideCode: "Code ausblenden",
  showCode: "Code zeigen",
  codeHidden: "Der Code ist ausgeblendet. Frag den Host nach dem Link.",
  locked: "Der Raum ist gesperrt.",
  upNext: "Als Nächstes",
  scoreboard: "Rangliste des Abends",
  arrived: [
    (name) => `Willkommen, ${name}!`,
    (name) => `${name} ist da.`,
    (name) => `Da kommt ${name}.`,
  ],
  leader: "In Führung",
  reconnecting: "Verbinde neu …",

  sound: {
    enable: "Ton einschalten",
    mute: "Ton aus",
    test: "Ton testen",
    music: "Musik",
    narrator: "Erzähler",
    voice: "Stimme",
    sample: "Guten Abend. Ich erzähle euch die Geschichte.",
    noVoice: "Dieses Gerät hat keine deutsche Stimme. Deshalb gibt es nur Untertitel.",
  },
  captions: "Untertitel",
};
