import { sections } from "../../../../../../messages/fr/grammar.ts";
import type { timedLobby as english } from "../en/timedLobby.ts";

export const timedLobby: typeof english = {
  pace: "Rythme",
  paces: { quick: "Rapide", normal: "Normal", relaxed: "Tranquille" },
  paceHint: (time) => `Jusqu’à ${time} de débat chaque jour.`,
  ownPace: "Des durées à part sont réglées sous « Plus ».",
  style: "Votre façon de jouer",
  clubNight: "Soirée club",
  closedEyes: { label: "Yeux fermés la nuit", hint: "Une voix appelle les rôles un par un." },
  calledOnACall: {
    label: "Un rôle à la fois",
    hint: "La nuit, les rôles sont appelés tour à tour.",
  },
  endsWhenDecided: {
    label: "Arrêter une partie jouée d’avance",
    hint: "Les loups gagnent dès que plus rien ne peut les arrêter.",
  },
  beatSeconds: "Temps par étape de la nuit",
  discussionSeconds: "Temps de discussion",
  revealSeconds: "Temps pour regarder sa carte",
  choiceSeconds: "Temps pour un dernier tir ou un choix de ce genre",
  untimedFirstNight: {
    label: "Première nuit sans chrono",
    hint: "Elle attend tout le monde. L’hôte peut toujours passer une étape.",
  },
  openBallots: { label: "Vote public", hint: "Sinon, on ne sait pas qui a désigné qui." },
  deadSeeRoles: {
    label: "Les morts voient tous les rôles",
    hint: "À éviter dans la même pièce : un voisin pourrait lire leur écran.",
  },

  estimating: "Des robots testent ces rôles…",
  noEstimate: "Pas d’estimation pour l’instant. Tu peux quand même jouer avec ces rôles.",
  leans: {
    village: "Avantage au village",
    even: "Partie équilibrée",
    wolves: "Avantage aux loups",
    others: "Avantage aux rôles solo",
  },
  shares: (village, wolves, others) =>
    `Village ${village} % · Loups ${wolves} %${others ? ` · Autres ${others} %` : ""}`,
  estimatedFromStrengths: "Estimation d’après la force mesurée de chaque rôle.",
  estimatedFrom: (games) => `Estimation sur ${games} parties entre robots.`,

  howToPlay: sections({
    "La nuit, tout le monde joue":
      "Personne ne ferme les yeux. La nuit tient en quelques étapes. À chacune, touche la carte " +
      "pour lire ta question secrète, puis touche un nom. Tu peux changer d’avis jusqu’à la fin " +
      "de l’étape. Sans pouvoir à utiliser, ta question est un pari, compté à la fin de la partie.",
    "Le jour":
      "Le village découvre les victimes, puis discute. Le vote s’ouvre quand la majorité le " +
      "demande, ou à la fin du chrono. Qui a le plus de voix est éliminé, et son rôle est révélé.",
    "Parler aux robots":
      "Les robots ne vous entendent pas. Touche « Prendre la parole » pour annoncer un rôle, raconter ta nuit ou accuser quelqu’un. Chacun le lit dans sa langue. On peut mentir, et la fin révèle qui l’a fait.",
    "Si le temps est écoulé": "La partie continue. Sans réponse, pas de pouvoir ni de vote. " +
      "Si personne ne répond pendant un tour entier, la partie se met en pause.",
  }),
  beatsTitle: "Les étapes d’une nuit",
  beatsHint:
    "Les étapes dépendent seulement des rôles qui peuvent être en jeu : elles ne révèlent rien.",
  onlineFormsTitle: "Ce qui change sur téléphone",
  onlineForms: sections({
    "La petite fille espionne":
      "Pour espionner, elle choisit son propre nom. Elle voit deux personnes, dont un loup. " +
      "Une fois sur trois, la meute découvre qui elle est.",
    "Le signe du juge":
      "Il le fait le jour, en secret, sur son téléphone. Après le prochain vote, on revote.",
    "Amoureux, frères et sœurs": "Chacun voit le nom des autres sous sa carte.",
    "Le grognement de l’ours": "Il est annoncé à tout le monde le matin.",
    "Si les loups ne sont pas d’accord":
      "Les loups voient les choix des autres sous le cache. La majorité l’emporte, " +
      "et en cas d’égalité, on tire au sort.",
    "Égalité à l’élection":
      "Il y a un second tour, puis un tirage au sort s’il y a encore égalité.",
    "Le tour de la servante":
      "Avant de voir le rôle des morts, tout le monde choisit un mort, ou personne. " +
      "La servante reprend le rôle choisi. Pour les autres, c’est un pari.",
    "L’infection":
      "Après la chasse, l’infect père des loups voit la victime. S’il la choisit, il l’infecte.",
    "Les cartes du voleur et du comédien":
      "Tout le monde choisit une lettre. Seul le voleur ou le comédien voit à quelle carte elle correspond.",
    "Une sorcière qui ne voit pas les victimes":
      "Elle devine qui sauver, et garde sa potion si elle se trompe.",
  }),
};
