import type { messages as english } from "../en/index.ts";
import { list, plural } from "../../../../messages/fr/grammar.ts";
import { refusals } from "./refusals.ts";

export const messages: typeof english = {
  impostor: {
    steps: {
      look: "Les cartes",
      vote: "Le vote",
      count: "Le décompte",
      guess: "Dernière chance",
      judge: "Dernière chance",
      result: "Les points",
      over: "Fin de la partie",
    },
    round: (round, rounds) => `Tour ${round} sur ${rounds}`,
    addressed: (name, title) => `${name} : ${title}`,
    wordOf: (number, words) => `Mot ${number} sur ${words}`,
    category: (category) => `Catégorie : ${category}`,
    headlines: {
      look: "Regardez tous votre carte.",
      clue: (name) => `Ton mot, ${name}.`,
      vote: (impostors) =>
        impostors > 1 ? "Qui sont les deux imposteurs ?" : "Qui est l’imposteur ?",
      count: (names) => `Les voix désignent ${list(names)}…`,
      nobodyAccused: "Les voix ne désignent personne…",
      guess: (names, impostors) =>
        names.length > 1
          ? `${list(names)} sont les imposteurs !`
          : `${names[0]} est ${impostors > 1 ? "un " : "l’"}imposteur !`,
      judge: (name) => `Le mot a-t-il été trouvé par ${name} ?`,
      winners: (names) => `${list(names)} ${names.length > 1 ? "gagnent" : "gagne"} !`,
      nobodyWins: "Personne ne gagne.",
    },
    hasLooked: "On attend les autres",
    waiting: {
      look: "Le premier tour commence quand tout le monde est prêt.",
      clue: "Fais bien attention. Cette personne connaît-elle le mot ?",
      vote: "On attend les derniers votes.",
      count: "Était-ce le bon choix ?",
      guess: "Le bon mot vaut encore 3 points.",
      judge: "Les autres décident.",
    },
    watching: "Rien à faire ici pour l’instant.",
    status: {
      lookedAgain: "A revu sa carte",
      look: "Carte vue",
      clue: "À son tour",
      vote: "A voté",
    },
    insider: "Connaissait le mot",
    card: {
      mine: "Ma carte",
      label: "Ta carte secrète",
      impostor: "Imposteur",
      insiderAdvice: "Voici le mot. Montre que tu le connais, mais sans le dévoiler.",
      impostorAdvice: "Les autres ont un mot. Observe, et fais semblant de le connaître.",
      hint: (word) => `Fais semblant de connaître le mot. Ton indice est « ${word} ».`,
    },
    look: {
      title: "Regarde ta carte",
      hint: "Ne la montre à personne.",
      takeThePhone: "Prends le téléphone et cache-le bien.",
      first: "Regarde d’abord ta carte",
      done: "Je l’ai vue",
      pass: "C’est fait, je le passe",
    },
    clue: {
      say: "Dis un mot",
      type: "Écris un mot",
      hint: "Évoque le mot secret, sans le dévoiler.",
      label: "Ton mot",
      done: "Je l’ai dit",
      send: "Envoyer mon mot",
    },
    again: {
      ask: "Revoir une carte",
      whose: "La carte de qui ?",
      isPublic: "Tout le monde saura qui revoit sa carte.",
      told: (name) => `${name} revoit sa carte.`,
      done: "C’est fait, cacher",
    },
    introduction: {
      progress: (page, pages) => `Comment jouer · ${page} sur ${pages}`,
      next: "Suivant",
      skip: "Passer",
      toTheCard: "Voir ma carte",
    },
    vote: {
      hint: (impostors) =>
        impostors > 1
          ? "Vote contre une personne. Les deux plus visées se dévoilent."
          : "Discutez, puis votez. En cas d’égalité, l’imposteur s’en tire.",
    },
    guess: {
      title: "On t’a démasqué !",
      hint: "Le mot secret vaut encore 3 points.",
      pick: "Choisis un mot",
      confirm: (word) => `C’est « ${word} »`,
      sayAloud: "Propose un seul mot à voix haute. Les autres jugeront.",
      type: "Écris ta seule réponse.",
      label: "Ta réponse",
      send: "Envoyer ma réponse",
    },
    judge: { right: "Oui, ça compte", wrong: "Non" },
    results: {
      escaped: (name) => `${name} était imposteur, et s’en tire.`,
      guessed: (name) => `C’était bien ${name}, qui a trouvé le mot.`,
      caught: (name) => `C’était bien ${name}, qui n’a pas trouvé le mot.`,
      left: (name) => `${name} était imposteur, et a quitté la partie.`,
      unfinished: (name) => `Trop de joueurs sont partis. ${name} était imposteur.`,
    },
    nextWord: "Mot suivant",
    scores: "Points",
    clues: "Les mots écrits",
    points: (count) => plural(count, { one: "# point", other: "# points" }),
    wrongGuess: (word) => `Sa réponse était « ${word} ».`,
    wordWas: (word) => `Le mot était « ${word} ».`,
    noStory: "Les mots écrits et les votes s’afficheront ici.",
    setup: {
      summary: (words, impostors) =>
        `${plural(words, { one: "# mot secret", other: "# mots secrets" })}, ${
          plural(impostors, { one: "# imposteur", other: "# imposteurs" })
        }.`,
      words: "Mots secrets par partie",
      impostors: "Imposteurs",
      introduction: {
        label: "Expliquer le jeu",
        hint: "Qui n’y a jamais joué ici reçoit d’abord les règles.",
      },
      rounds: "Tours",
      onePhone: {
        label: "Un seul téléphone",
        hint: "Vous vous passez ce téléphone. Ajoute d’abord les noms des joueurs.",
      },
      callHint: "On écrit les mots, avec plus de temps pour le faire.",
      givesHint: {
        label: "Un indice pour l’imposteur",
        hint: "Il reçoit un mot proche du mot secret.",
      },
      lookSeconds: "Temps pour voir sa carte",
      clueSeconds: "Temps pour un mot",
      voteSeconds: "Temps pour discuter et voter",
      guessSeconds: "Temps pour deviner",
    },
    rules: [{
      title: "L’un de vous fait semblant",
      text:
        "Tout le monde reçoit le même mot secret, sauf l’imposteur, qui n’en connaît que la catégorie. À une grande table, ils peuvent être deux.",
    }, {
      title: "Donne un mot",
      text:
        "À tour de rôle, donnez un mot qui évoque le mot secret. Trop clair, et l’imposteur devine. Trop vague, et on te soupçonne.",
    }, {
      title: "Votez",
      text:
        "Discutez, puis votez. Qui a le plus de voix se dévoile. Un imposteur démasqué a une chance de deviner le mot.",
    }, {
      title: "Les points",
      text:
        "Voter contre un imposteur vaut 2 points. Lui en gagne 4 s’il s’en tire, ou 3 s’il trouve le mot. Le plus de points l’emporte.",
    }],
  },
  refusals,
};
