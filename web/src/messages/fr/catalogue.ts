import type { catalogue as english } from "../en/catalogue.ts";

export const catalogue: typeof english = {
  games: {
    "millers-hollow": {
      title: "Loup-Garou",
      players: "De 4 à 40 joueurs, ou toi et des robots",
      blurb: "Trouvez les loups avant qu’ils ne croquent le village. Sans meneur.",
    },
    classic: {
      title: "Loup-Garou classique",
      players: "De 4 à 20 joueurs",
      blurb: "Démasque les loups avant qu’ils ne croquent le village.",
    },
    "game-master": {
      title: "Loup-Garou avec meneur de jeu",
      players: "De 4 à 40 joueurs, et toi",
      blurb:
        "Tu racontes, ton téléphone connaît les règles. 30 rôles, et les autres jouent sans écran s’ils veulent.",
    },
    taboo: {
      title: "Taboo",
      players: "2 joueurs ou plus, de 1 à 4 équipes",
      blurb: "Fais deviner un mot à ton équipe, sans dire les cinq mots les plus utiles.",
    },
    impostor: {
      title: "Imposteur",
      players: "De 3 à 12 joueurs, cinq minutes",
      blurb: "Tout le monde connaît le mot secret, sauf un. Qui fait semblant ?",
    },
  },
  usualWay: "Parlour mène le jeu",
  ways: { "game-master": "Je mène le jeu", classic: "Règles classiques" },
};
