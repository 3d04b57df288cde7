import { list } from "../../../../../messages/fr/grammar.ts";
import { shell } from "../../../../../messages/fr/shell.ts";
import type { Phase } from "../../../../../protocol.gen.ts";
import type { common as english } from "../../en/roles/common.ts";
import { did, tie } from "./phrases.ts";

const OWN_ROLE = { title: "Ton rôle inventé", say: "Réveille-toi.", sleep: "Rendors-toi." };

export const common: typeof english = {
  "call:elect": {
    title: "L’élection du capitaine",
    say: "Il faut un capitaine au village. Qui se présente ? À trois, montrez votre choix.",
    onACall: { say: "Il faut un capitaine au village. Qui se présente ?" },
  },
  "call:vote": {
    title: "Le village vote",
    say: "Discutez-en. Puis, à trois, montrez qui vous voulez éliminer.",
    onACall: { say: "Discutez-en. Puis nous votons." },
  },
  "call:run-off": {
    title: "Le second tour",
    say: "Revotez, seulement entre les personnes à égalité.",
  },
  "call:settle": {
    title: "Le capitaine tranche",
    say: "Capitaine, à toi de trancher. Qui est éliminé ?",
  },
  "call:delegate": {
    title: "Un nouveau capitaine",
    say: "Capitaine, avant de mourir, choisis qui te remplace.",
  },
  "call:own-first": OWN_ROLE,
  "call:own-after-wolves": OWN_ROLE,
  "call:own-last": OWN_ROLE,
  "call:wake": { title: "Le jour se lève", say: "Le village se réveille." },
  "choice:delegate": {
    title: "Qui te remplace ?",
    hint: "Avant de mourir, choisis le prochain capitaine.",
    confirm: (names) => `Nommer ${list(names)} capitaine`,
    waiting: (names) => `${list(names)} choisit le prochain capitaine`,
  },
  "choice:settle": {
    title: "À toi de trancher",
    hint: "Capitaine, choisis qui éliminer parmi les personnes à égalité.",
    confirm: (names) => `Éliminer ${list(names)}`,
    waiting: (names) => `${list(names)} choisit qui éliminer`,
  },
  "first:discussion":
    "Cherchez ensemble qui est un loup. On a le droit de mentir. Ensuite, vous votez.",
  "first:vote": "Qui reçoit le plus de voix est éliminé. Essayez d’attraper un loup.",
  "first:elect":
    "Le capitaine est un joueur que vous élisez, et qui pèse plus lourd dans les votes.",
  "first:run-off": "Il y a égalité : vous votez à nouveau, seulement entre les joueurs à égalité.",
  "first:settle": "Il y a égalité : le capitaine choisit lequel de ces joueurs est éliminé.",
  "first:delegate": "Quand le capitaine meurt, il choisit un joueur vivant pour le remplacer.",
  "owed:delegate": "Le capitaine choisit qui le remplace.",
  "play:settle": did("Le capitaine", "désigné"),
  "play:delegate": ({ names }) =>
    names.length ? `${list(names)} devient capitaine.` : "Personne ne devient capitaine.",
  "clue:siblings": ({ names }) => `Ta famille : ${list(names)}.`,
  "clue:new-role": (facts) => `Tu as pris une carte : tu es maintenant ${facts.identity}.`,
  "note:spare-cards": ({ left }) =>
    left ? "Les cartes que tu peux prendre :" : "Tu n’as plus de carte à prendre.",
  "clue:turned": () => "Tu es maintenant un loup-garou.",
  "clue:powerless": () => "Tu as perdu ton pouvoir.",
  "death:secret": (name) => `${name} n’a pas survécu à la nuit`,
  "death:vote": (name) => `Le village a éliminé ${name}`,
  "death:sheriff": (name) => `Le capitaine a tranché et éliminé ${name}`,
  "death:left": (name) => `${name} a quitté le village`,
  "death:master": (name) => `${name} a perdu la vie`,
  "death:turned": null,
  "verdict:elected": ({ names }) => `Le village élit ${list(names)} capitaine.`,
  "verdict:condemned": ({ names }) => `Le village désigne ${list(names)}.`,
  "verdict:sheriff-settles": ({ names }) => `${tie(names)} Au capitaine de trancher.`,
  "verdict:run-off": ({ names }) => `${tie(names)} Le village revote.`,
  "verdict:spared": () => "Le village gracie les accusés.",
  "option:peacefulFirstNight": "Personne ne meurt la première nuit",
  "hint:peacefulFirstNight":
    "Les loups font seulement connaissance, et tout le monde joue le premier jour.",
  "option:deadHaveALastVote": "Les morts ont une dernière voix",
  "hint:deadHaveALastVote": "Elle sert une seule fois, le jour de leur choix.",
  "verdict:nobody": () => "Le vote ne désigne personne.",
  "tie:run-off": "En cas d’égalité, il y a un second tour.",
  "tie:lot": "S’il y a encore égalité, on tire au sort.",
  "tie:nobody": "S’il y a encore égalité, personne n’est éliminé.",
  "tie:sheriff": "Le capitaine tranche en cas d’égalité.",
  "mark:sheriff": "Capi\u00ADtaine",
  "votes:sheriff": { from: (votes) => `${votes} en plus du capitaine` },
  "mark:doomed": "Meurt à l’aube",
  "mark:powerless": "Sans pouvoir",
  "mark:cant-vote": "Ne vote pas",
  "victory:villagers": { title: "Le village gagne !", reason: "Le dernier loup-garou est mort." },
  "victory:nobody": {
    title: "Personne ne gagne",
    reason: "Tout le monde est mort.",
  },
  "topic:game": "La partie",
  "topic:all": "Tout le monde",
  "topic:sheriff": "Capitaine",
  "villageCall:elect": "Tout le monde élit un capitaine",
  "option:hideCast": "Cacher les rôles en jeu",
  "hint:hideCast": "Les joueurs ne savent pas quels rôles sont en jeu.",
  "option:revealOnDeath": "Révéler le rôle des morts",
  "hint:revealOnDeath": "Quand quelqu’un meurt, on retourne sa carte.",
  "option:skipIdleCalls": "Passer les rôles inactifs",
  "hint:skipIdleCalls": "Un rôle qui n’a rien à faire n’est pas réveillé.",
  "option:votesMayBeSkipped": "Vote facultatif",
  "hint:votesMayBeSkipped": "Une journée peut finir sans vote.",
  "option:voteSeconds": "Temps de vote",
  "value:voteSeconds": shell.duration,
  "option:hasSheriff": "Élire un capitaine",
  "hint:hasSheriff": "Quand le capitaine meurt, il choisit qui le remplace.",
  "option:electionTurn": "Tour de l’élection",
  "option:electionPhase": "Moment de l’élection",
  "value:electionPhase": (phase: Phase) => phase === "night" ? "Avant la nuit" : "De jour",
  "option:sheriffVotesTwice": "La voix du capitaine compte double",
  "option:sheriffSettlesTies": "Le capitaine tranche en cas d’égalité",
  "hint:sheriffSettlesTies": "Sinon, il y a un second tour.",
};
