import type { deckFaults as english } from "../en/deckFaults.ts";

const onLine = (line: number, cause: string) => `Ligne ${line} : ${cause}`;

export const deckFaults: typeof english = {
  "deck-too-big": ({ most }) =>
    `Un paquet ne peut pas dépasser ${most / 1024} Mo. Coupe-le en deux.`,
  "deck-empty": "Ce paquet ne contient aucune carte.",
  "deck-not-utf8": ({ line }) =>
    onLine(line, "ce n’est pas du texte UTF-8. Dans un tableur, enregistre en « CSV UTF-8 »."),
  "deck-disabled": ({ line }) => onLine(line, "le paquet doit indiquer « enabled: true »."),
  "deck-too-many-cards": ({ line, most }) =>
    onLine(line, `un paquet peut avoir jusqu’à ${most} cartes.`),
  "deck-too-many-words": ({ line, most }) =>
    onLine(line, `une carte peut avoir jusqu’à ${most} mots interdits.`),
  "deck-word-too-long": ({ line, most }) =>
    onLine(line, `un mot peut avoir jusqu’à ${most} caractères.`),
  "deck-angle-bracket": ({ line }) => onLine(line, "un mot ne peut contenir ni < ni >."),
  "deck-bad-character": ({ line }) =>
    onLine(line, "un mot contient un caractère invisible ou illisible. Retape-le."),
  "deck-spreadsheet-error": ({ line }) =>
    onLine(line, "une cellule contient une erreur de tableur au lieu d’un mot."),
  "deck-no-secret": ({ line }) => onLine(line, "la carte n’a pas de mot à deviner."),
  "deck-no-words": ({ line }) =>
    onLine(line, "la carte n’a aucun mot interdit. Ajoutes-en après une virgule, ou retire-la."),
  "deck-bad-quotes": ({ line }) =>
    onLine(line, "un guillemet n’est pas fermé, ou du texte suit le guillemet fermant."),
  "deck-mixed-separators": ({ line }) =>
    onLine(line, "on ne sait pas où couper les mots. Garde le même séparateur partout."),
  "deck-unclear-header": ({ line }) => onLine(line, "Est-ce un en-tête ou une carte ?"),
  "deck-other-format":
    "Parlour ne lit ni PDF, ni fichier Word, ni ancien .xls. Colle les mots, ou enregistre-les en .xlsx.",
  "deck-bare-formula": ({ line }) =>
    onLine(line, "une formule n’a pas de valeur. Ouvre le classeur, puis enregistre-le."),
  "deck-unclear-lines": ({ line }) =>
    onLine(line, "chaque ligne est-elle un seul mot à deviner, ou un mot et ses mots interdits ?"),
  "deck-unclear-categories": ({ line }) =>
    onLine(line, "est-ce des cartes, ou des listes de mots par catégorie ?"),
  "deck-no-such-column": "Cette colonne n’existe pas, ou tu l’as choisie deux fois.",
  "deck-title": "Un titre",
  "deck-heading": "Un en-tête",
  "deck-comment": "Commentaires",
  "deck-unused-column": "Colonnes inutilisées",
  "deck-outside-the-cards": "Texte hors des cartes",
  "deck-other-table": "Feuilles ou listes disposées autrement",
  "deck-hidden-sheet": "Feuilles masquées",
  "deck-bad-yaml": ({ line }) =>
    onLine(
      line,
      "ce YAML n’est pas valide. Vérifie l’indentation, les crochets et les guillemets.",
    ),
  "deck-yaml-shape": ({ line }) =>
    onLine(line, "« words » doit donner une liste par mot, comme « plage: [sable, mer] »."),
  "deck-yaml-alias": ({ line }) =>
    onLine(line, "les alias YAML ne sont pas acceptés. Écris les mots en entier."),
  "deck-yaml-enabled": ({ line }) => onLine(line, "« enabled » doit valoir true ou false."),
  "deck-unclear-columns": ({ line }) =>
    onLine(
      line,
      "on ne sait pas quelles colonnes contiennent le mot à deviner et les mots interdits.",
    ),
  "deck-unclear-hyphens": ({ line }) =>
    onLine(line, "les tirets séparent-ils les mots, ou en font-ils partie ?"),
  "deck-word-groups": ({ line }) =>
    onLine(line, "les lignes sont groupées. Chaque groupe est-il une carte ou une catégorie ?"),
  "deck-several-tables":
    "Le fichier contient des feuilles ou des listes différentes. Seule la plus grande est lue.",
  "deck-bad-json": ({ line }) =>
    onLine(
      line,
      "ce n’est pas du JSON valide. Vérifie les virgules, les crochets et les guillemets.",
    ),
  "deck-json-shape": ({ line }) => onLine(line, "ce JSON n’est pas une liste de cartes."),
  "deck-bad-workbook":
    "Impossible d’ouvrir ce classeur. Enregistre-le en .xlsx ou en « CSV UTF-8 ».",
  "deck-workbook-too-big": "Ce classeur est trop gros. Copie les cartes dans un nouveau classeur.",
};
