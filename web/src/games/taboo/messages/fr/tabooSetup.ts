import type { tabooSetup as english } from "../en/tabooSetup.ts";
import { list, plural } from "../../../../messages/fr/grammar.ts";

export const tabooSetup: typeof english = {
  teams: "Équipes",
  team: "Équipe",
  anyTeam: "La plus petite équipe",
  teamSize: (team, players) =>
    `${team} : ${plural(players, { one: "# joueur", other: "# joueurs" })}`,
  balance: "Équilibrer",
  shuffle: "Mélanger",
  movePlayers: "Modifier les équipes",
  closed: "La partie a commencé, on ne peut plus la rejoindre.",
  listing: (teams, decks) =>
    `${plural(teams, { one: "# équipe", other: "# équipes" })}. Cartes : ${list(decks)}.`,
  gathering: "En attente de joueurs",
  underWay: (turn) => `En cours : tour ${turn}`,

  turnSeconds: "Secondes par tour",
  turnsEach: "Tours par personne",
  pace: (seconds, turns) =>
    plural(turns, {
      one: `Tout le monde a # tour de ${seconds} secondes.`,
      other: `Tout le monde a # tours de ${seconds} secondes.`,
    }),
  duringTheGame: "Pendant la partie",
  rules: {
    lateJoin: { label: "Retardataires", hint: "Ils rejoignent une équipe au lieu de regarder." },
    equalTurns: { label: "Même nombre de tours", hint: "Chaque équipe joue la dernière manche." },
    reviewsTurns: {
      label: "Vérifier chaque tour",
      hint: "On corrige les cartes avant le tour suivant.",
    },
    pausesForGiver: {
      label: "Pause automatique",
      hint: "Si la personne qui fait deviner perd la connexion.",
    },
  },

  decks: "Paquets",
  chooseDecks: "Choisir les paquets",
  chosenDecks: (titles) => list(titles) || "Aucun paquet choisi",
  builtInDecks: {
    kids: { title: "Enfants (anglais)", hint: "Des mots que les enfants connaissent." },
    everyday: { title: "Quotidien (anglais)", hint: "Pour tout le monde." },
    expert: { title: "Expert (anglais)", hint: "Des mots et des idées plus difficiles." },
    deutsch: { title: "Allemand", hint: "Des mots allemands, pour tout le monde." },
    francais: { title: "Français", hint: "Des mots français, pour tout le monde." },
  },
  ownDeck: "Ajouté à ce salon.",
  cards: (count) => plural(count, { one: "# carte", other: "# cartes" }),
  cardsUnseen: (unseen, cards) =>
    plural(unseen, {
      one: `# carte jamais vue sur ${cards}`,
      other: `# cartes jamais vues sur ${cards}`,
    }),

  addDeck: "Ajouter ton paquet",
  paste: "Tape ou colle des cartes",
  pasteHint: "Une carte par ligne : le mot à deviner, puis les mots interdits.",
  pasteExample: "plage, sable, mer, été, vacances\npizza, fromage, part, Italie, four",
  readCards: "Aperçu des cartes",
  upload: "Importer un fichier",
  uploadHint: (kib) => `CSV d’un tableur, TSV, texte ou YAML, jusqu’à ${kib} Kio.`,
  cannotOpen: "Impossible d’ouvrir ce fichier. Choisis-le à nouveau.",
  cardsRead: (count) => plural(count, { one: "# carte lue", other: "# cartes lues" }),
  moreCards: "Voir plus de cartes",
  deckName: "Nom du paquet",
  defaultDeckName: "Notre paquet",
  replacesDeck: "Il remplacera le paquet du salon qui porte ce nom.",
  keepDeck: "Garder ce paquet",
};
