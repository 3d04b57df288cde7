import type { roles as english } from "../en/roles.ts";

const VILLAGE_GOAL = "Tu gagnes quand le dernier loup-garou est mort.";
const WOLF_GOAL = "Tu gagnes quand les loups s’emparent du village.";

export const roles: typeof english = {
  werewolf: {
    name: "Loup-Garou",
    identity: "un loup-garou",
    power: "Choisit une victime chaque nuit avec la meute, et joue l’innocence le jour.",
    goal: WOLF_GOAL,
  },
  "big-bad-wolf": {
    name: "Grand Méchant Loup",
    identity: "le grand méchant loup",
    power: "Chasse avec la meute, puis dévore une autre victime, tant qu’aucun loup n’est mort.",
    goal: WOLF_GOAL,
  },
  "vile-father-of-wolves": {
    name: "Infect Père des Loups",
    identity: "l’infect père des loups",
    power: "Chasse avec la meute. Une fois par partie, peut changer la victime en loup.",
    goal: WOLF_GOAL,
  },
  "white-werewolf": {
    name: "Loup-Garou Blanc",
    identity: "le loup-garou blanc",
    power: "Chasse avec la meute et, certaines nuits, peut dévorer un autre loup en secret.",
    goal: "Tu gagnes en solo s’il ne reste plus que toi.",
  },
  villager: {
    name: "Simple Villageois",
    identity: "un simple villageois",
    power: "N’a aucun pouvoir : juste l’œil vif, la langue bien pendue et un vote.",
    goal: VILLAGE_GOAL,
  },
  "villager-villager": {
    name: "Villageois-Villageois",
    identity: "le villageois-villageois",
    power: "N’a ni pouvoir ni secret : tout le monde connaît son rôle dès le début.",
    goal: VILLAGE_GOAL,
  },
  seer: {
    name: "Voyante",
    identity: "la voyante",
    power: "Découvre chaque nuit le vrai rôle de quelqu’un.",
    goal: VILLAGE_GOAL,
  },
  cupid: {
    name: "Cupidon",
    identity: "Cupidon",
    power: "Désigne deux amoureux la première nuit. Si l’un meurt, l’autre aussi.",
    goal: VILLAGE_GOAL,
  },
  witch: {
    name: "Sorcière",
    identity: "la sorcière",
    power: "A une potion pour sauver la victime des loups, et une pour empoisonner quelqu’un.",
    goal: VILLAGE_GOAL,
  },
  hunter: {
    name: "Chasseur",
    identity: "le chasseur",
    power: "En mourant, tire sa dernière balle et emporte quelqu’un avec lui.",
    goal: VILLAGE_GOAL,
  },
  "little-girl": {
    name: "Petite Fille",
    identity: "la petite fille",
    power:
      "Peut épier les loups, entre ses doigts ou sur son téléphone, au risque d’être vue. Le salvateur ne peut pas la sauver.",
    goal: VILLAGE_GOAL,
  },
  guard: {
    name: "Salvateur",
    identity: "le salvateur",
    power: "Protège une personne de la meute chaque nuit, jamais la même deux fois de suite.",
    goal: VILLAGE_GOAL,
  },
  ancient: {
    name: "Ancien",
    identity: "l’ancien",
    power: "Survit à la première morsure. Si les villageois le tuent, ils perdent leurs pouvoirs.",
    goal: VILLAGE_GOAL,
  },
  scapegoat: {
    name: "Bouc Émissaire",
    identity: "le bouc émissaire",
    power: "Meurt en cas d’égalité au vote, puis choisit qui ne votera pas le lendemain.",
    goal: VILLAGE_GOAL,
  },
  idiot: {
    name: "Idiot du Village",
    identity: "l’idiot du village",
    power: "Est gracié la première fois que le village le condamne, mais ne vote plus jamais.",
    goal: VILLAGE_GOAL,
  },
  "two-sisters": {
    name: "Deux Sœurs",
    identity: "l’une des deux sœurs",
    power: "Les sœurs se connaissent, et se réveillent certaines nuits pour se concerter.",
    goal: VILLAGE_GOAL,
  },
  "three-brothers": {
    name: "Trois Frères",
    identity: "l’un des trois frères",
    power: "Les frères se connaissent, et se réveillent certaines nuits pour se concerter.",
    goal: VILLAGE_GOAL,
  },
  fox: {
    name: "Renard",
    identity: "le renard",
    power:
      "Peut flairer trois voisins chaque nuit pour y chercher un loup. Sans loup, il perd son flair.",
    goal: VILLAGE_GOAL,
  },
  "bear-tamer": {
    name: "Montreur d’Ours",
    identity: "le montreur d’ours",
    power: "Son ours grogne à l’aube si un loup est assis à côté de son maître.",
    goal: VILLAGE_GOAL,
  },
  "stuttering-judge": {
    name: "Juge Bègue",
    identity: "le juge bègue",
    power: "D’un signe secret, peut faire voter le village une seconde fois dans la journée.",
    goal: VILLAGE_GOAL,
  },
  "rusty-sword-knight": {
    name: "Chevalier à l’Épée Rouillée",
    identity: "le chevalier à l’épée rouillée",
    power: "S’il est dévoré, blesse le premier loup à sa gauche, qui meurt à la fin du jour.",
    goal: VILLAGE_GOAL,
  },
  thief: {
    name: "Voleur",
    identity: "le voleur",
    power: "La première nuit, peut échanger son rôle contre une des cartes en réserve.",
    goal: "Tu gagnes avec le rôle que tu prends, ou avec le village si tu n’en prends pas.",
  },
  "wild-child": {
    name: "Enfant Sauvage",
    identity: "l’enfant sauvage",
    power: "Choisit un modèle la première nuit, et devient loup si ce modèle meurt.",
    goal: "Tu gagnes avec le village, ou avec les loups si tu les rejoins.",
  },
  "dog-wolf": {
    name: "Chien-Loup",
    identity: "le chien-loup",
    power: "Choisit la première nuit : rester le chien fidèle du village, ou suivre les loups.",
    goal: "Tu gagnes avec le camp que tu choisis.",
  },
  angel: {
    name: "Ange",
    identity: "l’ange",
    power: "Fait commencer la partie par un vote, et espère bien en être la victime.",
    goal:
      "Tu gagnes en solo si ce vote t’élimine, ou les loups la première nuit. Sinon, aide le village.",
  },
  "pied-piper": {
    name: "Joueur de Flûte",
    identity: "le joueur de flûte",
    power: "Charme chaque nuit de nouvelles personnes avec son air magique.",
    goal: "Tu gagnes en solo quand tous les autres survivants sont charmés.",
  },
  raven: {
    name: "Corbeau",
    identity: "le corbeau",
    power: "Peut désigner chaque nuit quelqu’un, qui recevra des voix en plus au prochain vote.",
    goal: VILLAGE_GOAL,
  },
  actor: {
    name: "Comédien",
    identity: "le comédien",
    power:
      "Chaque nuit, peut jouer un rôle en réserve jusqu’à la suivante. Chaque carte sert une fois.",
    goal: VILLAGE_GOAL,
  },
  "devoted-servant": {
    name: "Servante Dévouée",
    identity: "la servante dévouée",
    power: "Peut reprendre le rôle de quelqu’un qui vient de mourir, avant qu’il soit révélé.",
    goal: "Tu gagnes avec le village, ou avec le rôle que tu reprends.",
  },
  "prejudiced-manipulator": {
    name: "Abomi\u00ADnable Sectaire",
    identity: "l’abominable sectaire",
    power: "Appartient à l’un des deux groupes du village, et complote contre l’autre.",
    goal: "Tu gagnes en solo si tu survis à tout l’autre groupe.",
  },
};
