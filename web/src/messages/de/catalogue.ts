import type { catalogue as english } from "../en/catalogue.ts";

export const catalogue: typeof english = {
  games: {
    "millers-hollow": {
      title: "Werwolf",
      players: "4 bis 40 Personen oder du und ein paar Bots",
      blurb: "Findet die Wölfe, bevor sie das Dorf fressen. Ohne Spielleitung.",
    },
    classic: {
      title: "Werwolf klassisch",
      players: "4 bis 20 Personen",
      blurb: "Findet die Wölfe, bevor sie das Dorf auffressen.",
    },
    "game-master": {
      title: "Werwolf mit Spielleitung",
      players: "4 bis 40 Personen und du",
      blurb: "Du erzählst, dein Handy kennt die Regeln. Mit 30 Rollen. Nur du brauchst ein Handy.",
    },
    taboo: {
      title: "Tabu",
      players: "Ab 2 Personen, in 1 bis 4 Teams",
      blurb: "Erkläre deinem Team den Begriff, ohne die fünf Tabuwörter zu sagen.",
    },
    impostor: {
      title: "Hochstapler",
      players: "3 bis 12 Personen, fünf Minuten",
      blurb: "Alle kennen das geheime Wort, bis auf eine Person. Wer tut nur so?",
    },
  },
  usualWay: "Parlour leitet",
  ways: { "game-master": "Ich leite das Spiel", classic: "Klassische Regeln" },
};
