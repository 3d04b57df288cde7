import type { refusals as english } from "../en/refusals.ts";

const onLine = (line: number, cause: string) => `Ligne ${line} : ${cause}`;

export const refusals: typeof english = {
  "team-too-small": ({ fewest }) => `Il faut au moins ${fewest} joueurs par équipe.`,
  "no-such-team": "Cette équipe n’existe pas dans cette partie.",
  "already-ready": "C’est déjà noté.",
  "not-started": "La partie n’a pas encore commencé.",
  "not-paused": "La partie n’est pas en pause.",
  "not-the-giver": "C’est à la personne qui fait deviner de décider.",
  "cannot-buzz": "Tu ne peux pas buzzer sur cette carte.",
  "buzz-open": "Réponds d’abord au buzz, ou passe la carte.",
  "no-such-buzz": "Ce buzz est déjà réglé.",

  "no-such-deck": "Choisis au moins un des paquets du salon.",
  "bad-deck-name": ({ most }) => `Donne au paquet un nom de ${most} caractères maximum.`,
  "deck-name-taken": "Le serveur a déjà un paquet de ce nom. Choisis un autre nom.",
  "too-many-decks": ({ most }) =>
    `Tu peux ajouter ${most} paquets par salon. Pour en remplacer un, utilise le même nom.`,
  "deck-too-big": ({ most }) => `Un paquet ne peut pas dépasser ${most} Kio. Coupe-le en deux.`,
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
  "deck-unclear-header": ({ line }) =>
    onLine(
      line,
      "titres ou carte, ce n’est pas clair. Retire-la, ou commence par « secret,disallowed ».",
    ),
  "deck-unknown-column": ({ line, column }) =>
    onLine(line, `la colonne ${column} a un titre inconnu. Retire-la ou nomme-la « taboo ».`),
  "deck-numbered-rows": ({ line }) =>
    onLine(line, "la première colonne semble numéroter les cartes. Retire-la ou nomme-la « id »."),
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
};
