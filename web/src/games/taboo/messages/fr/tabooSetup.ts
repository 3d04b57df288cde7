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
  turnsForEachTeam: "Tours par équipe",
  rounds: (rounds, teams) =>
    teams > 1
      ? plural(rounds, { one: "La partie compte # manche.", other: "La partie compte # manches." })
      : "",
  oneTeam: "À moins de quatre, vous formez une seule équipe et jouez contre votre propre record.",
  forbiddenWords: "Mots interdits par carte",
  allWords: "Tous",
  phones: {
    label: "Téléphones",
    own: "Chacun le sien",
    one: "Un seul",
    ownHint: "On peut aussi jouer sans téléphone : ajoute les noms ci-dessus.",
    oneHint: "Ce téléphone passe de main en main. Ajoute les noms ci-dessus.",
    justTeams: {
      label: "Juste des équipes",
      hint: "Sans noms : chaque équipe choisit qui fait deviner.",
    },
    teacher: {
      label: "J’anime seulement",
      hint: "Tu n’es dans aucune équipe, comme un professeur.",
    },
  },
  duringTheGame: "Pendant la partie",
  rules: {
    freeSkips: { label: "Passer est gratuit", hint: "Seule une carte buzzée coûte un point." },
    hostControls: {
      label: "L’hôte arbitre",
      hint: "Seul l’hôte met en pause et corrige les cartes.",
    },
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

  deckTooSmall: (needed) =>
    `Les cartes risquent de manquer : cette partie peut en prendre environ ${needed}. Ajoute un paquet, ou raccourcis la partie.`,
  fewUnseen: (needed) =>
    `Des cartes risquent de revenir : cette partie peut en prendre environ ${needed}, et vous en avez déjà vu beaucoup.`,
  viewDeck: (name) => `Voir ${name}`,
  edit: "Modifier",
  editCopy: "Modifier une copie",
  editDeck: "Modifier le paquet",
  download: "Télécharger",
  deleteDeck: "Supprimer ce paquet",
  deleteWarning: "Ses cartes disparaîtront de ce salon. Télécharge-le d’abord pour les garder.",
  pickColumns: "Mauvaises colonnes ? Choisis-les",
  layoutIsRight: "C’est bon",
  leftOut: (count) =>
    plural(count, { one: "# ligne est laissée de côté", other: "# lignes sont laissées de côté" }),
  repeat: (line, secret, first) => `Ligne ${line} : « ${secret} » est déjà à la ligne ${first}.`,
  layout: {
    heading: "La première ligne est un en-tête",
    hyphens: { label: "Les tirets séparent les mots", hint: "Comme dans vent-ficelle-voler." },
    column: (number) => `Colonne ${number}`,
    uses: { secret: "Mot à deviner", forbidden: "Mots interdits", ignored: "Ignorer" },
  },
  addDeck: "Ajouter ton paquet",
  paste: "Tape ou colle des cartes",
  pasteHint: "Une carte par ligne : le mot à deviner, puis les mots interdits.",
  pasteExample: "plage, sable, mer, été, vacances\npizza, fromage, part, Italie, four",
  readCards: "Aperçu des cartes",
  upload: "Importer un fichier",
  uploadHint: (megabytes) =>
    `Un tableur (.xlsx ou CSV), du texte, du JSON ou du YAML, jusqu’à ${megabytes} Mo.`,
  cannotOpen: "Impossible d’ouvrir ce fichier. Choisis-le à nouveau.",
  cardsRead: (count) => plural(count, { one: "# carte lue", other: "# cartes lues" }),
  moreCards: "Voir plus de cartes",
  deckName: "Nom du paquet",
  defaultDeckName: "Notre paquet",
  replacesDeck: "Il remplacera le paquet du salon qui porte ce nom.",
  keepDeck: "Garder ce paquet",
};
