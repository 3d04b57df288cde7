import type { refusals as english } from "../en/refusals.ts";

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
  "not-seated": "Entre d’abord dans le salon.",
  "not-host": "C’est réservé à l’hôte.",
  "not-the-master": "C’est réservé au meneur de jeu.",
  "no-such-seat": "Cette personne est partie.",
  "needs-a-phone": ({ name }) => `${name} a besoin d’un téléphone pour ça.`,
  "no-bots-here": "Ce jeu ne se joue pas avec des robots.",
  "game-not-found": "Ce n’est pas une de tes parties.",
  "name-blank": "Tape d’abord un nom.",
  "name-too-long": ({ most }) => `Un nom peut avoir jusqu’à ${most} caractères.`,
  "name-not-allowed": "Ce nom contient des caractères interdits.",
  "name-taken": "Ce nom est déjà pris. Choisis-en un autre.",

  "text-blank": "Écris d’abord quelque chose.",
  "text-too-long": ({ most }) => `Un message peut avoir jusqu’à ${most} caractères.`,
  "channel-closed": "Ce chat est fermé pour l’instant.",

  "unknown-game": "Ce serveur ne propose pas ce jeu.",
  "bad-settings": "Ces règles maison ne sont pas possibles.",
  "single-game": "Dans ce salon, on ne joue qu’une partie et les règles ne changent pas.",
  "game-running": "Une partie est déjà en cours.",
  "not-all-ready": "On attend que tout le monde soit prêt.",
  "players-offline": ({ name }) =>
    `${name} est hors ligne. Touche de nouveau le bouton pour choisir quoi faire.`,
  "too-few-players": ({ fewest }) => `Il faut au moins ${fewest} joueurs.`,
  "too-many-players": ({ most }) => `Ce jeu se joue à ${most} au maximum.`,

  "stale-prompt": "Trop tard : la partie a avancé.",
  "game-over": "La partie est terminée.",
  "not-playing": "Tu regardes cette partie. Tu joueras à la prochaine.",
  "paused": "La partie est en pause.",
  "nothing-to-undo": "Il n’y a rien à annuler.",

  "room-locked": "L’hôte a verrouillé ce salon.",
  "link-expired": "Ce lien a déjà servi ou a expiré. Demandes-en un autre.",
  "host-is-here": "L’hôte n’est pas absent depuis assez longtemps pour être remplacé.",
  "removed": "L’hôte a retiré ta place dans ce salon.",
  "seat-in-use": ({ name }) =>
    `${name} est encore en ligne. Pendant une partie, il faut d’abord fermer la page sur l’ancien téléphone.`,
  "masters-seat":
    "Seul le meneur de jeu peut transférer cette place. S’il est parti, les joueurs peuvent en élire un autre.",
  "is-offline": ({ name }) => `${name} est hors ligne. Choisis quelqu’un qui est en ligne.`,
  "kept-out": ({ name }) => `${name} doit rester dehors. Autorise d’abord son retour.`,
  "after-this-game": ({ name }) => `${name} a quitté cette partie, et pourra revenir après.`,
  "is-playing": ({ name }) => `${name} joue, et ne doit pas voir les autres rôles.`,
  "joined-too-late": "Seules les personnes présentes avant le départ de l’hôte peuvent voter.",
  "too-many-seat-requests": "L’hôte a trop de demandes en attente. Demande-lui plutôt un lien.",
  "not-on-a-call": "Ce salon ne joue pas à distance.",
  "chat-off": "L’hôte a désactivé le chat.",
  "already-seated": "Ce téléphone a déjà une place.",
  "hosting-password":
    "Pour ouvrir un salon ici, il faut le bon mot de passe. Demande-le à la personne qui gère ce serveur.",
  "hosting-is-local":
    "Ici, tu peux rejoindre une partie avec son code ou son lien. Pour ouvrir un salon, scanne le code QR de la page d’accueil, sur l’ordinateur où tourne Parlour.",
  "socket-blocked":
    "Le serveur répond, mais un proxy ou un pare-feu bloque la connexion en direct (WebSocket). Essaie un autre réseau, ou préviens la personne qui gère ce serveur.",
  "server-full":
    "Le serveur n’a plus de place. Les parties en cours continuent. Réessaie plus tard.",
  "stored-too-much": "Ton réseau a déjà trop enregistré ici aujourd’hui. Réessaie demain.",
  "file-too-heavy": "Ce fichier contient trop de choses. Découpe-le en plusieurs.",
  "name-refused": "Ce nom n’est pas autorisé sur ce serveur. Choisis-en un autre.",
  "text-refused": "Ton message contient un mot qui n’est pas autorisé sur ce serveur.",
  "room-damaged": "Ce salon est endommagé et ne peut pas être ouvert. Ouvres-en un nouveau.",
  "log-full": "L’historique de ce salon est plein. Lance une autre partie ou ouvre un autre salon.",
  "foreign-origin": "Le serveur refuse cette adresse. Utilise le lien ou le QR code de l’hôte.",

  "account-exists": "Ce nom de compte est pris. Si c’est le tien, choisis « J’ai un compte ».",
  "bad-credentials": "Le nom ou le mot de passe est faux.",
  "wrong-password": "Ce n’est pas ton mot de passe.",
  "bad-username": ({ most }) =>
    `Un nom de compte a de 1 à ${most} caractères, sans @, et n’est pas « System ».`,
  "bad-password": ({ fewest, most }) =>
    `Un mot de passe a de ${fewest} à ${most} caractères. Les accents et les émojis comptent pour plusieurs.`,
  "not-signed-in": "Connecte-toi d’abord.",

  "item-not-found": "Cet élément n’existe plus.",
  "item-name-taken": "Ce nom existe déjà dans ta bibliothèque.",
  "library-full": ({ items, megabytes }) =>
    `Une bibliothèque contient jusqu’à ${items} éléments et ${megabytes} Mo. Supprime d’abord quelque chose.`,
  "libraries-too-large": ({ items, megabytes }) =>
    `Ensemble, la bibliothèque de ce navigateur et celle de ton compte dépasseraient ${items} éléments ou ${megabytes} Mo. Exporte et supprime d’abord quelque chose.`,
  "not-a-library-file":
    "Ce n’est pas un fichier complet d’une bibliothèque Parlour. Pour ajouter des cartes d’un tableur, passe par les règles maison d’un salon.",
  "library-file-newer":
    "Ce fichier vient d’une version plus récente de Parlour. Ce serveur doit d’abord être mis à jour.",
  "bad-item": ({ item }) => `L’élément ${item} de ce fichier est inutilisable.`,
  "bad-contents": "Son contenu est abîmé.",
  "unknown-kind": "Cette version de Parlour ne connaît pas ce type d’élément.",
};
