import type { games as english } from "../en/games.ts";

export const games: typeof english = {
  "millers-hollow": {
    title: "Thiercelieux",
    players: "De 4 à 40 joueurs, ou toi et des robots",
    blurb: "Les loups-garous avec 30 rôles, sans meneur. Tout le monde joue, même sur un canapé.",
  },
  classic: {
    title: "Loup-Garou classique",
    players: "De 4 à 20 joueurs",
    blurb: "Démasque les loups avant qu’ils ne croquent le village.",
  },
  "game-master": {
    title: "Thiercelieux avec meneur de jeu",
    players: "De 4 à 40 joueurs, et toi",
    blurb:
      "Tu racontes, ton téléphone connaît les règles. 30 rôles, et les autres jouent sans écran s’ils veulent.",
  },
  taboo: {
    title: "Taboo",
    players: "2 joueurs ou plus, de 1 à 4 équipes",
    blurb: "Fais deviner un mot à ton équipe, sans les cinq mots qui t’aideraient le plus.",
  },
};
