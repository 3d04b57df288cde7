import { list } from "../../../../../messages/fr/grammar.ts";
import { shell } from "../../../../../messages/fr/shell.ts";
import type { Phase } from "../../../../../protocol.gen.ts";
import type { common as english } from "../../en/roles/common.ts";
import { did, tie } from "./phrases.ts";

export const common: typeof english = {
  calls: {
    elect: {
      title: "L’élection du capitaine",
      say: "Il faut un capitaine au village. Qui se présente ? À trois, montrez votre choix.",
    },
    vote: {
      title: "Le village vote",
      say: "Place au débat. Puis, à trois, montrez qui vous voulez éliminer.",
    },
    "run-off": { title: "Le second tour", say: "Revotez, pour départager les ex æquo." },
    settle: { title: "Le capitaine tranche", say: "Capitaine, à toi de trancher. Qui s’en va ?" },
    delegate: {
      title: "Un nouveau capitaine",
      say: "Capitaine, dans ton dernier souffle, à qui confies-tu ton insigne ?",
    },
    wake: { title: "Le jour se lève", say: "Le village se réveille." },
  },
  choices: {
    delegate: {
      title: "Transmets ton insigne",
      hint: "Dans ton dernier souffle, désigne qui sera capitaine.",
      confirm: (names) => `Nommer ${list(names)} capitaine`,
      waiting: (names) => `${list(names)} transmet son insigne`,
    },
    settle: {
      title: "À toi de trancher",
      hint: "Capitaine, tu décides qui s’en va parmi les ex æquo.",
      confirm: (names) => `Éliminer ${list(names)}`,
      waiting: (names) => `${list(names)} départage les ex æquo`,
    },
  },
  owed: { delegate: "Le capitaine désigne qui lui succède." },
  plays: {
    settle: did("Le capitaine", "désigné"),
    delegate: ({ names }) =>
      names.length
        ? `L’insigne de capitaine revient à ${list(names)}.`
        : "L’insigne de capitaine ne revient à personne.",
  },
  clues: {
    siblings: ({ names }) => `Ta famille : ${list(names)}.`,
    "new-role": (facts) => `Tu as pris une carte : te voilà ${facts.identity}.`,
    turned: () => "Te voilà loup-garou.",
    powerless: () => "Tu as perdu ton pouvoir.",
  },
  deaths: {
    secret: (name) => `${name} n’a pas survécu à la nuit`,
    vote: (name) => `Le village a éliminé ${name}`,
    sheriff: (name) => `Le capitaine a tranché et éliminé ${name}`,
    left: (name) => `${name} a quitté le village`,
    turned: null,
  },
  verdicts: {
    elected: ({ names }) => `Le village élit ${list(names)} capitaine.`,
    condemned: ({ names }) => `Le village désigne ${list(names)}.`,
    "sheriff-settles": ({ names }) => `${tie(names)} Au capitaine de trancher.`,
    "run-off": ({ names }) => `${tie(names)} Le village revote.`,
    nobody: () => "Le vote ne désigne personne.",
  },
  ties: {
    "run-off": "En cas d’égalité, il y a un second tour.",
    lot: "Si l’égalité persiste, le sort décide.",
    nobody: "Si l’égalité persiste, personne ne part.",
    sheriff: "Le capitaine tranche en cas d’égalité.",
  },
  marks: { sheriff: "Capitaine", powerless: "Sans pouvoir", "cant-vote": "Ne vote pas" },
  victories: {
    villagers: { title: "Le village gagne !", reason: "Le dernier loup-garou est mort." },
    nobody: { title: "Personne ne gagne", reason: "Il n’y a plus âme qui vive au village." },
  },
  topics: { game: "La partie", sheriff: "Capitaine" },
  villageCalls: { elect: "Tout le monde élit un capitaine" },
  options: {
    hideCast: {
      label: "Composition secrète",
      hint: "Les joueurs ignorent quels rôles sont en jeu.",
    },
    revealOnDeath: { label: "Révéler les morts", hint: "On retourne la carte de qui meurt." },
    skipIdleCalls: {
      label: "Passer les rôles inactifs",
      hint: "Un rôle qui n’a rien à faire n’est pas réveillé.",
    },
    votesMayBeSkipped: { label: "Vote facultatif", hint: "Une journée peut finir sans vote." },
    voteSeconds: { label: "Temps de vote", describe: shell.duration },
    hasSheriff: {
      label: "Élire un capitaine",
      hint: "En mourant, le capitaine transmet son insigne.",
    },
    electionTurn: { label: "Tour de l’élection" },
    electionPhase: {
      label: "Moment de l’élection",
      describe: (phase: Phase) => phase === "night" ? "Avant la nuit" : "De jour",
    },
    sheriffVotesTwice: { label: "La voix du capitaine compte double" },
    sheriffSettlesTies: {
      label: "Le capitaine tranche les égalités",
      hint: "Sinon, il y a un second tour.",
    },
  },
};
