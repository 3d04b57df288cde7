import type { decks as english } from "../en/decks.ts";
import { list, plural } from "../../../../../messages/fr/grammar.ts";

export const decks: typeof english = {
  title: "Paquets",
  chooseDecks: "Choisir les paquets",
  chosenDecks: (titles) => list(titles) || "Aucun paquet choisi",
  builtInDecks: {
    kids: { title: "Enfants (anglais)", hint: "Des mots que les enfants connaissent." },
    everyday: { title: "Quotidien (anglais)", hint: "Pour tout le monde." },
    expert: { title: "Expert (anglais)", hint: "Des mots et des idées plus difficiles." },
    deutsch: { title: "Allemand", hint: "Des mots allemands, pour tout le monde." },
    francais: { title: "Français", hint: "Des mots français, pour tout le monde." },
  },
  missingDeck: "Ce paquet est introuvable.",
  ownDeck: "Ajouté à ce salon.",
  cards: (count) => plural(count, { one: "# carte", other: "# cartes" }),
  cardsUnseen: (unseen, cards) =>
    plural(unseen, {
      one: `# carte jamais vue sur ${cards}`,
      other: `# cartes jamais vues sur ${cards}`,
    }),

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
  place: (sheet, line) => sheet ? `${sheet}, ligne ${line}` : `Ligne ${line}`,
  onSheet: (sheet) => `Feuille « ${sheet} »`,
  moreLines: "Voir plus de lignes",
  notUsed: (what) => `Ignoré : ${what.toLowerCase()}`,
  layout: {
    lines: { label: "Chaque ligne est", whole: "Un mot à deviner", split: "Un mot et sa suite" },
    byCategory: {
      label: "Forme",
      no: "Des cartes",
      rows: "Une catégorie par ligne",
      columns: "Une catégorie par colonne",
    },
    pickTheSecret: "Choisis la colonne des mots à deviner.",
    unpicked: "Choisir…",
    heading: "La première ligne est un en-tête",
    hyphens: {
      label: "Tirets ou barres séparent les mots",
      hint: "Comme dans vent-ficelle-voler.",
    },
    column: (number) => `Colonne ${number}`,
    uses: {
      secret: "Mot à deviner",
      forbidden: "Mots interdits",
      category: "Catégorie",
      ignored: "Ignorer",
    },
  },
  addDeck: "Ajouter ton paquet",
  paste: "Tape ou colle des cartes",
  pasteHint:
    "Une carte par ligne : le mot à deviner, puis les mots interdits. Pour l’Imposteur, une liste de mots suffit, ou une catégorie et ses mots par ligne.",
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
  nameIsTaken: "Ce salon a déjà un paquet de ce nom. Change le nom pour garder les deux.",
  replaceDeck: "Remplacer l’ancien paquet",
  replaceWarning: (name: string) =>
    `Les cartes actuelles de « ${name} » disparaîtront de ce salon.`,
  keepDeck: "Garder ce paquet",
};
