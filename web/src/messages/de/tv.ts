import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  join: "Scannen und mitspielen",
  hideCode: "Code ausblenden",
  showCode: "Code zeigen",
  codeHidden: "Der Code ist ausgeblendet. Frag den Host nach dem Link.",
  locked: "Der Raum ist gesperrt.",
  open: {
    hint: "Alle scannen diesen Bildschirm, um mitzuspielen. Er zeigt nichts Geheimes.",
    newRoom: "Neuen Raum öffnen",
    orByCode: "Oder zeige einen Raum, der schon offen ist.",
  },
  firstHosts: "Wer zuerst beitritt, wird Host.",
  jointWinners: (winners) => `${winners} von euch teilen sich den ersten Platz!`,
  noWinner: "Heute Abend hat niemand gepunktet.",
  upNext: "Als Nächstes",
  scoreboard: "Rangliste des Abends",
  arrived: [
    (name) => `Willkommen, ${name}!`,
    (name) => `${name} ist da.`,
    (name) => `Da kommt ${name}.`,
  ],
  leader: "In Führung",
  reconnecting: "Verbinde neu …",

  stage: "Bühne",
  sound: {
    title: "Ton",
    isOff: "Der Ton ist aus",
    here: {
      label: "Ton auf diesem Gerät",
      hint:
        "Schalte ihn aus, wenn du neben einem Fernseher oder jemandem sitzt, der mitspielt. Mit Kopfhörern stört er den Anruf nicht.",
    },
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
