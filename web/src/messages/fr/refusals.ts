import type { Role } from "../../protocol.gen.ts";
import type { refusals as english } from "../en/refusals.ts";
import { plural } from "./grammar.ts";
import { roles } from "./roles.ts";

const named = (role: Role) => `« ${roles[role].name} »`;
const onLine = (line: number, cause: string) => `Ligne ${line} : ${cause}`;

export const refusals: typeof english = {
  "unreachable": "Le serveur ne répond pas. Es-tu sur le bon Wi-Fi ?",
  "bad-request": "Le serveur n’a pas compris. Essaie de recharger la page.",
  "unauthorized": "Le serveur ne reconnaît plus ce téléphone. Réessaie.",
  "storage-unavailable": "Le serveur n’a pas pu enregistrer. Réessaie.",
  "too-many-requests": "Le serveur est débordé. Réessaie dans un instant.",
  "internal-error": "Quelque chose s’est mal passé. Réessaie.",

  "code-blank": "Tape le code affiché sur l’écran de l’hôte.",
  "room-not-found": "Aucun salon n’a ce code. Vérifie-le avec l’hôte.",
  "room-full": "Ce salon est complet.",
  "room-closed": "La partie a commencé : personne ne peut entrer dans ce salon ni en sortir.",
  "not-seated": "Prends d’abord une place.",
  "not-host": "C’est réservé à l’hôte.",
  "no-such-seat": "Cette personne est partie.",
  "needs-a-phone": ({ name }) => `${name} n’a pas de téléphone, et il en faut un.`,
  "no-bots-here": "Ce jeu ne se joue pas avec des robots.",
  "game-not-found": "Cette partie n’a pas été créée depuis ce navigateur.",
  "name-blank": "Tape un nom, pour que les autres te reconnaissent.",
  "name-too-long": ({ most }) => `Un nom peut avoir jusqu’à ${most} caractères.`,
  "name-not-allowed": "Ce nom contient des caractères qui ne passent pas ici.",
  "name-taken": "Quelqu’un porte déjà ce nom ici. Essaies-en un autre.",

  "text-blank": "Écris d’abord quelque chose.",
  "text-too-long": ({ most }) => `Un message peut avoir jusqu’à ${most} caractères.`,
  "channel-closed": "Ce chat est fermé pour l’instant.",

  "unknown-game": "Ce serveur ne propose pas ce jeu.",
  "bad-settings": "Ces règles maison ne sont pas possibles.",
  "single-game": "Ce salon ne joue qu’une partie, avec des règles fixes.",
  "game-running": "Une partie est déjà en cours.",
  "not-all-ready": "On attend que tout le monde soit prêt.",
  "too-few-players": ({ fewest }) => `Il faut au moins ${fewest} joueurs.`,
  "too-many-players": ({ most }) => `Ce jeu se joue à ${most} au maximum.`,

  "stale-prompt": "Trop tard : la partie a avancé.",
  "game-over": "La partie est terminée.",
  "not-playing": "Tu regardes cette partie. Tu joueras à la prochaine.",
  "paused": "La partie est en pause.",

  "team-too-small": ({ fewest }) => `Il faut au moins ${fewest} joueurs par équipe.`,
  "no-such-team": "Cette équipe n’existe pas dans cette partie.",
  "already-ready": "C’est déjà noté.",
  "not-started": "La partie n’a pas encore commencé.",
  "not-paused": "La partie n’est pas en pause.",
  "not-the-giver": "C’est à la personne qui fait deviner de décider.",
  "cannot-buzz": "Tu ne peux pas buzzer sur cette carte.",
  "buzz-open": "Réponds d’abord au buzz, ou cède la carte.",
  "no-such-buzz": "Ce buzz est déjà réglé.",

  "no-such-deck": "Choisis au moins un des paquets du salon.",
  "bad-deck-name": ({ most }) => `Donne au paquet un nom de ${most} caractères au plus.`,
  "deck-name-taken": "Le serveur a déjà un paquet de ce nom. Essaies-en un autre.",
  "too-many-decks": ({ most }) =>
    `Un salon peut garder ${most} paquets à lui. Pour en remplacer un, reprends son nom.`,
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
    onLine(line, "un mot contient un caractère invisible ou une lettre abîmée. Retape-le."),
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
    onLine(line, "en-tête ou carte ? Retire cette ligne, ou commence par « secret,disallowed »."),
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

  "you-are-dead": "Les fantômes ne peuvent pas faire ça.",
  "not-your-turn": "Ce n’est pas ton tour.",
  "not-your-power": "Tu n’as pas ce pouvoir.",
  "no-shot": "Tu n’as pas de balle à tirer.",
  "targets-required": "Choisis d’abord quelqu’un.",
  "not-targetable": "Tu ne peux pas choisir cette personne.",
  "not-allowed": "Ton rôle ne permet pas ce choix.",
  "cannot-eat-wolf": "Les loups ne se mangent pas entre eux.",
  "not-a-victim": "Seule la victime de cette nuit peut être sauvée.",
  "life-potion-spent": "Il n’y a plus de potion de vie.",
  "death-potion-spent": "Il n’y a plus de poison.",
  "both-potions-on-one": "Une même personne ne peut pas boire les deux potions.",
  "wrong-target-count": ({ expected }) =>
    plural(expected, {
      one: "Choisis exactement # personne.",
      other: "Choisis exactement # personnes.",
    }),
  "repeated-target": "Ne choisis chaque personne qu’une fois.",
  "unexpected": "Ce choix ne correspond pas à cette étape.",
  "already-banned": "Cette personne a déjà perdu son droit de vote.",
  "already-charmed": "Cette personne est déjà charmée.",
  "already-eaten": "Cette personne est déjà la victime de la nuit.",
  "already-sheriff": "L’insigne doit revenir à quelqu’un d’autre.",
  "cannot-charm-self": "Le joueur de flûte doit charmer quelqu’un d’autre.",
  "cannot-eat-self": "Le loup-garou blanc doit choisir un autre loup.",
  "cannot-look-at-self": "La voyante doit sonder quelqu’un d’autre.",
  "cannot-love-self": "Avec ces règles maison, Cupidon ne peut pas être l’un des amoureux.",
  "cannot-protect-twice": "Le salvateur ne peut pas protéger la même personne deux nuits de suite.",
  "cannot-worship-self": "L’enfant sauvage doit prendre quelqu’un d’autre pour modèle.",
  "must-eat-wolf": "Le loup-garou blanc ne dévore que des loups.",
  "only-the-pack-infects": "Seule la victime de la meute peut être infectée.",
  "no-vile-father": "Aucun loup n’a le pouvoir d’infecter.",
  "infection-spent": "L’infection a déjà servi.",
  "no-judge": "Il n’y a pas de juge pour demander un nouveau vote.",
  "judge-powerless": "Le juge a perdu le pouvoir de demander un nouveau vote.",
  "judge-has-no-sign": "Le juge n’a pas encore choisi son signe.",
  "judge-requests-spent": "Le juge ne peut plus demander de vote.",
  "no-servant": "Aucune servante dévouée ne peut reprendre ce rôle.",
  "no-such-card": "Cette carte n’est pas proposée.",
  "thief-must-steal": "Il n’y a que des loups en réserve : le voleur doit en prendre un.",
  "side-required": "Choisis d’abord un camp.",

  "ballots-required": "Il faut au moins une voix pour ce vote.",
  "vote-for-self": "On ne peut pas se désigner soi-même.",
  "cannot-vote": "Cette personne ne vote pas cette fois.",
  "not-a-candidate": "On ne peut pas désigner cette personne.",
  "not-in-the-tie": "Choisis parmi les ex æquo.",
  "votes-twice": "On ne vote qu’une fois.",
  "too-many-votes": ({ most }) => `Le total ne peut pas dépasser ${most} voix.`,
  "tied-election": "Égalité à l’élection. Fais revoter jusqu’à ce que quelqu’un l’emporte.",
  "not-a-vote": "Il n’y a pas de vote en ce moment.",

  "not-the-master": "C’est réservé à la personne qui mène le jeu.",
  "not-dealt": "Distribue d’abord les cartes.",
  "nothing-to-undo": "Il n’y a rien à défaire.",
  "role-not-in-cast": ({ role }) => `Il ne reste plus de carte ${named(role)} dans cette partie.`,

  "no-wolf": "Il faut au moins un loup-garou.",
  "no-villager": "Il faut au moins quelqu’un qui ne soit pas loup-garou.",
  "more-roles-than-players": ({ roles, players }) =>
    `Il y a plus de rôles (${roles}) que de joueurs (${players}). Retire un rôle ou ajoute quelqu’un.`,
  "too-many-of-role": ({ role, most }) =>
    plural(most, {
      one: `Il n’y a qu’une carte ${named(role)}, réserve comprise.`,
      other: `Il n’y a que # cartes ${named(role)}, réserve comprise.`,
    }),
  "too-few-of-role": ({ role, fewest }) => `Le rôle ${named(role)} se joue à ${fewest}.`,
  "cards-without-owner": ({ role }) =>
    `Des cartes sont en réserve pour le rôle ${named(role)}, qui ne peut pas s’en servir ici.`,
  "thief-card-count": ({ expected }) =>
    plural(expected, {
      one: "Il faut exactement # carte en réserve pour le voleur.",
      other: "Il faut exactement # cartes en réserve pour le voleur.",
    }),
  "actor-card-count": ({ most }) => `Il faut de 1 à ${most} cartes en réserve pour le comédien.`,
  "forbidden-card": ({ role }) => `La carte ${named(role)} ne peut pas aller dans cette réserve.`,
  "group-too-small": ({ fewest }) =>
    `Il faut au moins ${fewest} joueurs dans chacun des deux groupes du sectaire.`,
};
