import type { taboo as english } from "../en/taboo.ts";
import { agree, de, list, plural, sections } from "../../../../messages/fr/grammar.ts";

export const taboo: typeof english = {
  teams: ["Étoiles", "Lunes", "Cœurs", "Éclairs"],
  stranger: "Quelqu’un",
  score: "Score",
  points: (count) => plural(count, { one: "# point", other: "# points" }),
  yours: (team) => `${team} (toi)`,
  turn: (turn) => `Tour ${turn}`,
  cardsLeft: (count) => plural(count, { one: "# carte", other: "# cartes" }),
  round: (round, rounds) => `Manche ${round} sur ${rounds}`,
  newCardsLeft: (count) =>
    plural(count, { one: "Encore # carte inédite", other: "Encore # cartes inédites" }),
  repeating: "Les cartes reviennent",
  someoneOf: (team) => `Quelqu’un des ${team}`,
  joinedTeam: (name, team) => `${name} rejoint les ${team}.`,
  buzzedOut: "Buzzée",
  results: { completed: "Trouvé", discarded: "Passé", "timed-out": "0 point", skipped: "Passée" },

  gathering: {
    title: "À vos marques",
    hint: "La partie commence quand chaque équipe a deux joueurs et que tout le monde est prêt.",
    waiting: "C’est noté. On attend les autres…",
    notReady: "Pas encore",
    nobody: "Encore personne",
  },

  offer: {
    yours: "À toi !",
    theirs: (giver) => `Au tour ${de(giver)}`,
    hints: {
      giver: (seconds) =>
        `Tu fais deviner pendant ${seconds} secondes. Cache ton écran à ton équipe.`,
      guesser: (giver) => `Prépare-toi à deviner. ${giver} lance le chrono.`,
      rival: (giver) => `Écoute bien : ${giver} va peut-être dire un mot interdit.`,
      borrower: (giver) =>
        `${giver} fait deviner avec un téléphone de son équipe, ou celui de l’hôte.`,
      onePhone: (host) =>
        `Tout le monde fait deviner avec le même téléphone. C’est ${host} qui le prête.`,
      watcher: (giver) => `${giver} lance le chrono.`,
    },
    handTo: (giver) => `Passe le téléphone à ${giver}`,
    handToTeam: (team) => `Passe le téléphone aux ${team}`,
    lastCall: (team) =>
      `Les ${team} ont encore un tour, mais sont hors ligne. Si personne ne revient, la partie s’arrête.`,
    deckSpent: "Vous avez vu toutes les cartes de ces paquets : elles vont revenir.",
    toBeat: (best) => `Votre record : ${best}. Ferez-vous mieux ?`,
    away: (giver) =>
      `${giver} est hors ligne. Sans retour de sa part, quelqu’un d’autre passe avant.`,
    start: "Lancer le chrono",
    giver: "Fait deviner",
    next: "Ensuite",
  },

  card: { label: "La carte", forbidden: "Mots interdits" },
  giver: {
    title: "Fais deviner",
    correct: "Trouvé",
    skip: "Passer",
    giveUp: "Passer la carte",
    acknowledge: "Continuer",
  },
  rival: {
    title: (giver) => `Écoute ${giver}`,
    shield: (team) => `Cache cette carte aux ${team}.`,
  },
  buzzer: { buzz: "Buzz !", withdraw: "Retirer mon buzz", spent: "Tu as déjà buzzé" },
  guesser: {
    title: "Devine !",
    hint: (giver) => `Écoute ${giver} et crie tes réponses.`,
  },
  onlooker: {
    title: "Tu regardes la partie",
    hint: (giver, team) => `${giver} fait deviner pour les ${team}.`,
    joining: (team) => `Tu joues avec les ${team} dès le prochain tour.`,
  },
  buzzedBy: (names) =>
    `${names.length > 2 ? names.length + " joueurs" : list(names)} ${
      agree(names, "a", "ont")
    } buzzé !`,
  sayItAloud: (giver) => `Dis-le à voix haute : ${giver} ne le voit peut-être pas.`,
  finished: "Les cartes de ce tour",
  noneFinished: "Les cartes jouées s’affichent ici.",

  pause: {
    pause: "Pause",
    resume: "Reprendre",
    resumeAnyway: "Reprendre sans attendre",
    title: "En pause",
    by: (name) => `${name} a mis la partie en pause.`,
    anyone: "N’importe qui peut la relancer.",
    away: (giver) => `${giver} a perdu la connexion.`,
    lentAway: (giver, lender) =>
      `Le téléphone que ${lender} a prêté à ${giver} a perdu la connexion.`,
    onlyHost: "L’hôte peut la relancer.",
    untilBack: "La partie reprend à son retour.",
  },

  takeOver: {
    hint: (handOver) => `Le tour peut continuer ici. ${handOver}.`,
    yours: "Tu peux continuer ton tour ici.",
    button: "Continuer avec ce téléphone",
  },

  review: {
    title: "On vérifie les cartes",
    hint:
      "Un mot trouvé à la dernière seconde, un buzz en retard ? Tout le monde peut corriger une carte.",
    hostsHint: "Une carte a le mauvais résultat ? L’hôte peut le changer.",
    done: "Tour suivant",
    finish: "Voir qui a gagné",
    waiting: (giver) => `${giver} passe à la suite quand tout le monde est d’accord.`,
  },

  scoreCard: {
    title: "Feuille de score",
    empty: "Aucune carte n’a encore été jouée.",
    word: "Mot",
    total: "Total",
    turn: (turn, giver, team) => `Tour ${turn} : ${giver}, pour les ${team}`,
    point: "+1",
  },

  ending: {
    over: "Fin de la partie",
    youWon: "Tu as gagné",
    winners: (teams) =>
      teams.length === 1
        ? `Les ${teams[0]} gagnent !`
        : `Égalité entre ${list(teams.map((team) => `les ${team}`))} !`,
    alone: (points) =>
      plural(points, { one: "Ton équipe marque # point !", other: "Ton équipe marque # points !" }),
    noWinner: "Pas de vainqueur cette fois",
    onFullRounds: (score) => `Seules les manches complètes comptent, ce qui donne ${score}.`,
    newBest: (old) => `Nouveau record ! L’ancien était de ${old}.`,
    best: (best) => `Votre record est de ${best}.`,
    outOfCards: "Il n’y a plus de cartes.",
  },

  rules: sections({
    "Fais deviner":
      "Les équipes jouent à tour de rôle. Une personne voit une carte et fait deviner le mot " +
      "du haut à son équipe, sans dire aucun mot de la carte. Interdit de mimer, d’épeler ou de " +
      "faire des rimes.",
    "Marque des points":
      "Enchaîne les cartes avant la fin du chrono. Une carte trouvée donne un point à ton " +
      "équipe. Une carte passée donne un point à chaque équipe adverse.",
    "Buzze": "Les autres équipes voient aussi la carte, et buzzent dès qu’elles entendent un mot " +
      "interdit. La personne qui fait deviner passe alors la carte, ou continue " +
      "si c’était une fausse alerte. Le chrono ne s’arrête pas.",
    "Gagne":
      "La partie se termine après la dernière manche, ou quand il n’y a plus de cartes. L’équipe " +
      "qui a le plus de points gagne. Si les cartes manquent avant que l’équipe en tête ait joué " +
      "tout son tour, cette manche ne peut pas la faire perdre.",
  }),
};
