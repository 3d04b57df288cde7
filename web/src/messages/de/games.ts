import type { games as english } from "../en/games.ts";

export const games: typeof english = {
  "millers-hollow": {
    title: "Düsterwald",
    players: "4 bis 40 Personen oder du und ein paar Bots",
    blurb: "Werwolf mit 30 Rollen, ohne Spielleitung. Alle spielen mit, auch auf einem Sofa.",
  },
  classic: {
    title: "Werwolf klassisch",
    players: "4 bis 20 Personen",
    blurb: "Entlarvt die Wölfe, bevor sie das Dorf auffressen.",
  },
  "game-master": {
    title: "Düsterwald mit Spielleitung",
    players: "4 bis 40 Personen und du",
    blurb: "Du erzählst, dein Handy kennt die Regeln. 30 Rollen; die anderen brauchen kein Handy.",
  },
  taboo: {
    title: "Tabu",
    players: "Ab 2 Personen, in 1 bis 4 Teams",
    blurb: "Erkläre deinem Team den Begriff, ohne die fünf Wörter, die du am meisten brauchst.",
  },
};
