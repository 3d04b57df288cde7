import type { tabooSetup as english } from "../en/tabooSetup.ts";
import { list, plural } from "../../../../messages/fr/grammar.ts";

export const tabooSetup: typeof english = {
  callHint: "Chacun a besoin de son propre écran.",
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

  deckTooSmall: (needed) =>
    `Les cartes risquent de manquer : cette partie peut en prendre environ ${needed}. Ajoute un paquet, ou raccourcis la partie.`,
  fewUnseen: (needed) =>
    `Des cartes risquent de revenir : cette partie peut en prendre environ ${needed}, et vous en avez déjà vu beaucoup.`,
};
