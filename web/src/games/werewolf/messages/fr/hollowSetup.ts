import type { Phase } from "../../../../protocol.gen.ts";
import type { hollowSetup as english } from "../en/hollowSetup.ts";
import { list, plural } from "../../../../messages/fr/grammar.ts";
import { shell } from "../../../../messages/fr/shell.ts";

const interval = (nights: number) =>
  nights ? plural(nights, { one: "Chaque nuit", other: "Une nuit sur #" }) : "La première nuit";

const options: typeof english.options = {
  hideCast: { label: "Composition secrète", hint: "Les joueurs ignorent quels rôles sont en jeu." },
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
  wolvesMayEatWolves: {
    label: "Les loups peuvent dévorer un loup",
    hint: "Sauf s’il n’en reste qu’un.",
  },
  bigBadWolfMourns: {
    label: "Le grand méchant loup porte le deuil",
    hint: "Plus de seconde victime dès qu’un loup est mort.",
  },
  whiteWerewolfInterval: { label: "Le loup-garou blanc se réveille", describe: interval },
  seerIsTalkative: {
    label: "Voyante bavarde",
    hint: "Le village apprend ce qu’elle a vu, mais pas chez qui.",
  },
  seerSeesRoles: { label: "La voyante voit les rôles", hint: "Sinon, seulement le camp." },
  loversSeeRoles: { label: "Chaque amoureux connaît le rôle de l’autre" },
  cupidWinsWithLovers: {
    label: "Cupidon gagne avec les amoureux",
    hint: "Il ne peut alors pas être l’un d’eux.",
  },
  witchSeesVictims: { label: "La sorcière voit les victimes" },
  guardCoversLittleGirl: { label: "Le salvateur peut protéger la petite fille" },
  guardMayRepeat: {
    label: "Le salvateur peut se répéter",
    hint: "La même personne, deux nuits de suite.",
  },
  ancientLives: { label: "Vies de l’ancien face aux loups" },
  ancientTakesRevenge: {
    label: "L’ancien se venge",
    hint: "Un village qui tue son ancien perd ses pouvoirs.",
  },
  idiotDiesWithAncient: {
    label: "L’idiot meurt avec l’ancien",
    hint: "Seulement une fois révélé.",
  },
  sistersInterval: { label: "Les sœurs se retrouvent", describe: interval },
  brothersInterval: { label: "Les frères se retrouvent", describe: interval },
  foxLosesPowerOnMiss: {
    label: "Bredouille, le renard perd son flair",
    hint: "Quand il ne trouve aucun loup.",
  },
  bearGrowlsAtTamer: { label: "L’ours grogne si son maître est infecté" },
  judgeRequests: { label: "Votes que le juge peut ajouter" },
  thiefMustTakeWolf: {
    label: "Le voleur doit prendre un loup",
    hint: "S’il n’y a que des loups en réserve.",
  },
  thiefCards: { label: "Cartes en réserve pour le voleur" },
  revealThiefCard: { label: "Annoncer la nouvelle carte du voleur" },
  revealWildChildTurning: { label: "Annoncer que l’enfant sauvage devient loup" },
  revealDogWolfSide: { label: "Annoncer le camp du chien-loup" },
  dogWolfSideIsRandom: { label: "Tirer au sort le camp du chien-loup" },
  charmsPerNight: { label: "Personnes charmées par nuit" },
  piperPowerlessAsWolf: {
    label: "L’infection arrête le joueur de flûte",
    hint: "Plus de charme, ni de victoire en solo.",
  },
  revealCharmed: { label: "Annoncer qui est charmé" },
  ravenPenalty: { label: "Voix ajoutées par le corbeau" },
  actorPowerlessAsWolf: { label: "Devenu loup, le comédien ne joue plus" },
  manipulatorPowerlessAsWolf: { label: "L’infection arrête le sectaire" },
};

export const hollowSetup: typeof english = {
  chooseCast: "Choisir les rôles",
  castings: {
    suggested: { label: "Conseillés", hint: "Des rôles adaptés au nombre de joueurs." },
    custom: { label: "Sur mesure", hint: "De simples villageois occupent les places restantes." },
    random: { label: "Au hasard", hint: "Les rôles sont tirés au sort au début de la partie." },
  },
  kinds: {
    werewolf: "La meute",
    villager: "Le village",
    ambiguous: "Les ambigus",
    lonely: "Les solitaires",
  },
  more: (role) => `Ajouter : ${role}`,
  fewer: (role) => `Retirer : ${role}`,
  bestFrom: (players) => `Idéal à partir de ${players} joueurs.`,
  clearCast: "Tout retirer",
  castIsSecret: "La composition est secrète.",
  castIsSound: (players, villagers) =>
    villagers === 0 ? `Tout est prêt pour ${players} joueurs.` : plural(villagers, {
      one: `Tout est prêt pour ${players} joueurs, dont # simple villageois.`,
      other: `Tout est prêt pour ${players} joueurs, dont # simples villageois.`,
    }),
  spareCard: (number) => `Carte en réserve ${number}`,
  noCard: "Aucune",
  spareCardsNeeded: (roles) => `Cartes à mettre en réserve : ${list(roles)}.`,
  groups: "Les deux groupes",
  group: (number) => `Groupe ${number}`,
  groupsHint: "Touche un nom pour le changer de groupe.",

  options,
  topics: {
    game: "La partie",
    sheriff: "Capitaine",
    werewolves: "Tous les loups-garous",
    lovers: "Les amoureux",
    charmed: "Les charmés",
  },
  on: "Oui",
  off: "Non",
  otherRoles: "Règles des autres rôles",
  resetRules: "Rétablir les règles de base",
  changedRules: "Ce qui change des règles de base",
  usualRules: "On joue avec les règles de base.",

  howToPlay: [
    {
      title: "Le village a un secret",
      text: "Tout le monde reçoit un rôle secret. Quelques-uns sont des loups-garous, qui se " +
        "connaissent. Le village gagne quand il n’y a plus de loup, et les loups quand il ne reste " +
        "qu’eux. Les amoureux et quelques solitaires ont leur propre façon de gagner.",
    },
    {
      title: "La nuit",
      text: "Le village s’endort. Les rôles se réveillent tour à tour pour utiliser leur " +
        "pouvoir, et les loups choisissent une victime.",
    },
    {
      title: "Le jour",
      text: "Le village découvre les victimes, débat et élimine quelqu’un. " +
        "Une mort peut en entraîner une autre, et les morts se taisent.",
    },
  ],
  reference: "Rôles et règles",
  nightOrder: "Qui se réveille quand",
  nightOrderHint: "Seuls les rôles en jeu sont appelés, et certains pas toutes les nuits.",
  villageCalls: {
    "elect": "Tout le monde élit un capitaine",
    "angel-vote": "Tout le monde vote, s’il y a un ange",
  },
  optionDefaults: "Les règles de base",
};
