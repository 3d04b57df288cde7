import type { messages as english } from "../en/index.ts";
import { plural } from "../../../../messages/fr/grammar.ts";
import { refusals } from "./refusals.ts";

export const messages: typeof english = {
  impostor: {
    steps: {
      look: "Les cartes",
      vote: "Le vote",
      guess: "Dernière chance",
      over: "Fin de la partie",
    },
    round: (round, rounds) => `Tour ${round} sur ${rounds}`,
    addressed: (name, title) => `${name} : ${title}`,
    headlines: {
      look: "Regardez tous votre carte.",
      clue: (name) => `Ton mot, ${name}.`,
      vote: "Qui est l’imposteur ?",
      guess: (name) => `${name} est l’imposteur !`,
    },
    hasLooked: "On attend les autres",
    waiting: {
      look: "Le premier tour commence quand tout le monde est prêt.",
      clue: "Écoute bien. Cette personne connaît-elle le mot ?",
      vote: "On attend les derniers votes.",
      guess: "S’il choisit le bon mot, il gagne quand même.",
    },
    watching: "Rien à faire sur ce téléphone pour l’instant.",
    status: { look: "Carte vue", clue: "Parle", vote: "A voté" },
    insider: "Connaissait le mot",
    card: {
      mine: "Ma carte",
      label: "Ta carte secrète",
      impostor: "Imposteur",
      insiderAdvice: "Voici le mot. Montre que tu le connais, mais sans le dévoiler.",
      impostorAdvice: "Les autres ont un mot. Écoute, et fais semblant de le connaître.",
      hint: (word) => `Fais semblant de connaître le mot. Ton indice est « ${word} ».`,
    },
    look: {
      title: "Regarde ta carte",
      hint: "Ne la montre à personne.",
      onlyOnce: "Prends le téléphone et cache-le bien. Tu ne verras ta carte que maintenant.",
      done: "Je l’ai vue",
      pass: "C’est fait, je le passe",
    },
    clue: {
      say: "Dis un mot",
      type: "Écris un mot",
      hint: "Il doit évoquer le mot secret, sans le dévoiler.",
      label: "Ton mot",
      done: "Je l’ai dit",
      send: "Envoyer mon mot",
    },
    vote: {
      title: "Qui est l’imposteur ?",
      hint: "Discutez, puis votez. En cas d’égalité, l’imposteur gagne.",
    },
    guess: {
      title: "On t’a démasqué !",
      hint: "Trouve le mot secret, et tu gagnes quand même.",
      pick: "Choisis un mot",
      confirm: (word) => `C’est « ${word} »`,
    },
    results: {
      escaped: { title: "L’imposteur gagne !", why: (name) => `C’était ${name}, qui s’en tire.` },
      guessed: {
        title: "L’imposteur gagne !",
        why: (name) => `C’était bien ${name}, qui a trouvé le mot.`,
      },
      caught: {
        title: "L’imposteur perd !",
        why: (name) => `C’était bien ${name}, qui n’a pas trouvé le mot.`,
      },
      left: {
        title: "L’imposteur perd !",
        why: (name) => `C’était ${name}, qui a quitté la partie.`,
      },
      "too-few": {
        title: "Personne ne gagne.",
        why: (name) => `Trop de joueurs sont partis. L’imposteur était ${name}.`,
      },
    },
    wrongGuess: (word) => `Sa réponse était « ${word} ».`,
    wordWas: (word) => `Le mot était « ${word} ».`,
    noStory: "Les mots écrits et les votes s’afficheront ici.",
    setup: {
      summary: (rounds) =>
        plural(rounds, {
          one: "Chacun dit # mot, puis vous votez.",
          other: "Chacun dit un mot à chacun des # tours, puis vous votez.",
        }),
      rounds: "Tours",
      onePhone: {
        label: "Un seul téléphone",
        hint: "Vous vous passez ce téléphone. Ajoute d’abord les noms des joueurs.",
      },
      typesClues: {
        label: "Écrire les mots",
        hint: "Pour jouer en visio. Tout le monde voit ce qui est écrit.",
      },
      givesHint: {
        label: "Un indice pour l’imposteur",
        hint: "Il reçoit un mot proche du mot secret.",
      },
      lookSeconds: "Temps pour voir sa carte",
      clueSeconds: "Temps pour un mot",
      voteSeconds: "Temps pour discuter et voter",
      guessSeconds: "Temps pour deviner",
    },
    rules: [
      {
        title: "L’un de vous fait semblant",
        text:
          "Tout le monde reçoit le même mot secret, sauf l’imposteur. Sa carte lui dit seulement qu’il est l’imposteur.",
      },
      {
        title: "Dis un mot",
        text:
          "À tour de rôle, dites un mot qui évoque le mot secret. S’il est trop clair, l’imposteur devine. S’il est trop vague, on te soupçonne.",
      },
      {
        title: "Votez",
        text:
          "Après le dernier tour, discutez et votez. L’imposteur est démasqué s’il a plus de voix que n’importe qui d’autre. Sinon, il gagne.",
      },
      {
        title: "Dernière chance",
        text:
          "Un imposteur démasqué choisit parmi huit mots. Avec le bon, il gagne quand même. Sinon, tous les autres gagnent.",
      },
    ],
  },
  refusals,
};
