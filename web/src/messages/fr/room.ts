import type { room as english } from "../en/room.ts";
import { agree, de, list, plural } from "./grammar.ts";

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
    narrator: "Ce téléphone raconte",
    narratorHint: "Il parle et joue la musique, comme une télé. Il ne dit rien de secret.",
    lockHint: "Plus personne ne peut entrer, ni demander une place.",
    chat: "Autoriser le chat",
    chatHint: "Cela vaut pour tous les chats, même secrets.",
    lockedTitle: "Le salon est verrouillé",
    locked: "L’hôte a verrouillé ce salon. Demande-lui de l’ouvrir, et tu pourras entrer.",
  },

  hostElection: {
    away: (host) => `${host}, l’hôte, n’est plus là.`,
    choose: "Choisir un autre hôte",
    hint: (needed) => `Touche le nom du nouvel hôte. Il lui faut ${needed} voix.`,
    noVote: "Tu es là depuis le départ de l’hôte seulement : ce sont les autres qui décident.",
    votes: (count) => plural(count, { other: "# voix" }),
    host: "Devenir l’hôte",
    hostAgain: "Redevenir l’hôte",
    newHost: (name) => `${name} est maintenant l’hôte.`,
  },

  masterElection: {
    away: (master) => `${master}, qui mène le jeu, n’est plus là.`,
    choose: "Choisir un autre meneur",
    hint: (needed) =>
      `Le meneur voit tous les rôles : il ne doit donc pas jouer, et doit d’abord entrer dans le salon. Il lui faut ${needed} voix.`,
    noVote: "Ce sont les joueurs qui décident.",
  },
  passConsole: {
    label: (name) => `Laisser ${name} mener le jeu`,
    warning: "Cette personne verra tous les rôles, et toi non. Tout le monde sera prévenu.",
  },
  absent: {
    title: "Tout le monde n’est pas là",
    offline: (names) =>
      `${list(names)} ${
        agree(names, "est", "sont")
      } hors ligne. C’est peut-être un téléphone verrouillé.`,
    wait: "Attendre",
    leaveOut: "Commencer sans attendre",
    bots: "Faire jouer des robots en attendant",
    dealIn: "Les inclure quand même",
    allBack: "Tout le monde est revenu",
  },
  returning: {
    title: (name) => `Te revoilà, ${name}`,
    reasons: {
      "bot": "Un robot joue à ta place. Ton rôle t’attend, avec tout ce qu’il a appris.",
      "no-phone": "L’hôte t’a donné une place à ton nom. Tu peux aussi jouer sur ce téléphone.",
      "left": "Tu n’es plus à table. On t’a gardé ta place et ton score.",
      "left-out": "Une partie a commencé pendant ton absence. On t’a gardé ta place et ton score.",
    },
    takeBack: "Reprendre ma place",
    removed: "L’hôte a retiré ta place",
    removedHint: "Tu pourras revenir si l’hôte l’autorise.",
  },
  notices: {
    title: "Les places dans cette partie",
    moved: (name) => `${name} a changé de téléphone.`,
    movedBy: (name, host) => `${host} a transféré ${name} sur un autre téléphone.`,
    botStoodIn: (name) => `Un robot joue pour ${name}.`,
    takenBack: (name) => `${name} est de retour.`,
    consolePassed: (name, by) => `${by} a laissé ${name} mener le jeu.`,
    consoleVoted: (name) => `Les joueurs ont choisi ${name} pour mener le jeu.`,
  },
  changingPhones: {
    alreadyPlaying: "Je jouais déjà",
    whoAreYou: "Touche ton nom. L’hôte transférera ta place sur ce téléphone.",
    showTag: (host) => `Montre ce nombre à ${host}, qui peut te faire revenir.`,
    hostsSeat: "C’est la place de l’hôte. Si l’ancien téléphone est éteint, les autres pourront " +
      "bientôt choisir un autre hôte, qui te fera entrer. Personne ? Entre sous un autre nom, " +
      "deviens l’hôte et réunis tes deux noms.",
    isThatYou: "C’est toi ?",
    namesake: (name) =>
      `${name} a déjà une place ici. Si c’est toi, l’hôte peut la transférer sur ce téléphone.`,
    thatIsMe: "Oui, c’est moi",
    notMe: "Non, je prends un autre nom",
    lapsed: "Ta demande a expiré sans réponse. Tu peux redemander.",
    closeOldPhone: "Ferme d’abord le jeu sur ton ancien téléphone.",
    mastersSeat:
      "Le meneur voit tous les rôles : l’hôte ne peut pas transférer cette place. Entre sous un autre nom, et les joueurs pourront voter pour toi.",
    youFollowAfterGame:
      "Cette place a quitté la partie en cours. Tu la retrouveras après cette partie.",
    followsAfterGame: (name) =>
      `${name} a quitté cette partie. Sa place sera donc transférée après.`,
    approveForLater: "Oui, après cette partie",
    approved: "L’hôte a dit oui",
    approvedHint: "Tu retrouveras ta place après cette partie. Tu n’as rien d’autre à faire.",
    lockStopsRequests: "Non, et verrouiller le salon",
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
    movedAway: "Ta place est passée sur un autre téléphone.",
    movedAwayBy: (host) =>
      `${host} a transféré ta place sur un autre téléphone. Si ce n’est pas le tien, dis-le.`,
    seatLost: "Ce téléphone n’a plus de place ici.",
  },

  lookAtTheTv: "Regarde la télé",
  skipTelling: "Passer sur la télé",
  theNews: "Les nouvelles",
  watchTheStage: "Regarde la scène",
  skipForAll: "Passer pour tout le monde",
  newsIsBeingTold: "Les nouvelles sont annoncées. Un instant…",
  figure: {
    title: "Mon personnage",
    hint: "C’est ainsi que les autres te voient.",
    names: [
      "Haut-de-forme",
      "Chignon",
      "Toque",
      "Boucles",
      "Bonnet",
      "Chapeau de paille",
      "Fleurs",
      "Barbe",
      "Chapeau de fête",
      "Casque",
      "Lunettes",
      "Foulard",
    ],
  },
  podium: {
    title: "Le podium de la soirée",
    show: "Finir la soirée par un podium",
    hide: "Continuer à jouer",
    champions: (names) => `La soirée revient à ${list(names)} !`,
  },
  scores: {
    title: "Scores de la soirée",
    short: "Scores",
    player: "Nom",
    gone: "n’est plus là",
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
