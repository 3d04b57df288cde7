import type { room as english } from "../en/room.ts";
import { de, plural } from "./grammar.ts";

export const room: typeof english = {
  screen: "Écran actuel",
  headphones: "Tu utilises un lecteur d’écran ? Mets des écouteurs pour garder tes secrets.",
  stillInRoom: "Tu es toujours dans le salon. Pour partir, ouvre « Qui est là ».",
  share: "Partager",

  tools: {
    title: "Outils de l’hôte",
    pause: "Mettre en pause",
    resume: "Reprendre",
    paused: "La partie est en pause",
    addTime: (seconds) => `Ajouter ${seconds} s`,
    timeAdded: (seconds) => `${seconds} secondes ajoutées.`,
    skip: "Passer cette étape",
    skipWarning: "L’étape se termine tout de suite, comme si le temps était écoulé.",
    lock: "Verrouiller le salon",
    lockHint: "Plus personne ne peut entrer.",
    lockedTitle: "Le salon est verrouillé",
    locked: "L’hôte a verrouillé ce salon. Demande-lui de l’ouvrir, et tu pourras entrer.",
  },

  hostElection: {
    away: (host) => `${host}, l’hôte, n’est plus là.`,
    choose: "Choisir un autre hôte",
    hint: (needed) => `Touche le nom du nouvel hôte. Il lui faut ${needed} voix.`,
    votes: (count) => plural(count, { other: "# voix" }),
    newHost: (name) => `${name} est maintenant l’hôte.`,
  },

  changingPhones: {
    alreadyPlaying: "Je jouais déjà",
    whoAreYou: "Touche ton nom. L’hôte transférera ta place sur ce téléphone.",
    showTag: (host) => `Montre ce nombre à ${host}, qui peut te faire revenir.`,
    hostsSeat: "C’est la place de l’hôte. Si l’ancien téléphone est éteint, les autres pourront " +
      "bientôt choisir un autre hôte, qui te fera entrer.",
    declined: "L’hôte n’a pas transféré la place. Tu peux redemander.",
    request: (name) => `Est-ce bien ${name} ?`,
    compare: (name) =>
      `Un nouveau téléphone demande la place ${
        de(name)
      } et verra ses secrets. Est-ce qu’il affiche ce nombre ?`,
    stillOnline: (name) => `Attention : ${name} est encore en ligne sur un autre téléphone.`,
    approve: "Oui, transférer la place",
    decline: "Non",
    title: "Changer de téléphone",
    linkHint: (name) =>
      `La personne qui ouvre ce lien prend la place ${de(name)} et voit ses secrets. ` +
      "Le lien est valable dix minutes et ne sert qu’une fois.",
    qr: "QR code du lien vers cette place",
    arrived: "Continuer sur ce téléphone",
    arrivedHint: "Ce lien transfère une place ici et déconnecte l’ancien téléphone.",
    takeOver: "Transférer la place ici",
    moved: (name) => `${name} a changé de téléphone.`,
    movedAway: "Ta place est passée sur un autre téléphone.",
    seatLost: "Ce téléphone n’a plus de place ici.",
  },

  scores: {
    title: "Scores de la soirée",
    short: "Scores",
    player: "Nom",
    wins: "Victoires",
    games: "Parties",
  },

  tv: {
    title: "Afficher sur une télé",
    hint: "Ouvre ce lien sur une télé ou un ordinateur que tout le monde voit. " +
      "Cet écran ne compte pas comme un joueur et ne montre aucun secret.",
    qr: "QR code du lien pour la télé",
    open: "Ouvrir sur cet appareil",
  },
};
