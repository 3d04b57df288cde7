import type { master as english } from "../en/master.ts";
import { de, list, plural } from "../../../../messages/fr/grammar.ts";

type CallText = typeof english.calls.look;

/** A French game master calls a role in the third person: "La voyante se réveille." */
const callOne = (who: string, task: string, note?: string): CallText => ({
  title: who,
  say: `${who} se réveille. ${task}`,
  sleep: `${who} se rendort.`,
  note,
});

const callSeveral = (who: string, task: string, note?: string): CallText => ({
  title: who,
  say: `${who} se réveillent. ${task}`,
  sleep: `${who} se rendorment.`,
  note,
});

const SHOULDERS = "Fais d’abord le tour de la table pour leur toucher l’épaule.";

const calls: typeof english.calls = {
  elect: {
    title: "L’élection du capitaine",
    say: "Il faut un capitaine au village. Qui se présente ? À trois, montrez votre choix.",
  },
  vote: {
    title: "Le village vote",
    say: "Place au débat. Puis, à trois, montrez qui vous voulez éliminer.",
  },
  "angel-vote": {
    title: "Le vote d’ouverture",
    say: "Un ange est parmi nous : on commence par un vote. À trois, montrez quelqu’un.",
  },
  "run-off": { title: "Le second tour", say: "Revotez, pour départager les ex æquo." },
  "judge-vote": {
    title: "Le vote du juge",
    say: "Le juge bègue exige un nouveau vote, sur-le-champ. À trois, montrez quelqu’un.",
  },
  settle: { title: "Le capitaine tranche", say: "Capitaine, à toi de trancher. Qui s’en va ?" },
  delegate: {
    title: "Un nouveau capitaine",
    say: "Capitaine, dans ton dernier souffle, à qui confies-tu ton insigne ?",
  },
  shoot: {
    title: "Le tir du chasseur",
    say: "Chasseur, il te reste une balle. Pour qui est-elle ?",
  },
  ban: {
    title: "La revanche du bouc émissaire",
    say: "Bouc émissaire, dis-nous qui n’aura pas le droit de voter demain.",
  },
  bury: {
    title: "L’enterrement",
    say: "Nous enterrons nos morts. Une servante dévouée veut-elle reprendre un rôle ?",
    note: "Ne choisis quelqu’un que si la servante reprend son rôle, puis échange leurs cartes.",
  },
  steal: callOne(
    "Le voleur",
    "Regarde les cartes en réserve. En veux-tu une ?",
    "Montre les cartes ci-dessous. Échange aussi la vraie carte.",
  ),
  act: callOne("Le comédien", "Veux-tu jouer l’un de tes rôles cette nuit ?"),
  "choose-side": callOne("Le chien-loup", "Pouce levé pour le village, baissé pour les loups."),
  pair: callOne("Cupidon", "Désigne deux personnes qui vont s’aimer à la folie."),
  look: callOne("La voyante", "Désigne la personne dont tu veux percer le secret."),
  sniff: callOne("Le renard", "Tu peux désigner quelqu’un, pour le flairer avec ses deux voisins."),
  "meet-lovers": callSeveral("Les amoureux", "Découvrez qui fait battre votre cœur.", SHOULDERS),
  "choose-sign": callOne(
    "Le juge bègue",
    "Montre-moi le signe qui demandera un nouveau vote.",
    "Retiens ce signe, et guette-le pendant les votes.",
  ),
  "meet-sisters": callSeveral("Les deux sœurs", "Concertez-vous sans un bruit."),
  "meet-brothers": callSeveral("Les trois frères", "Concertez-vous sans un bruit."),
  "choose-model": callOne("L’enfant sauvage", "Désigne ton modèle."),
  mark: callOne("Le corbeau", "Tu peux désigner quelqu’un pour le vote de demain."),
  protect: callOne("Le salvateur", "Désigne qui tu protèges cette nuit."),
  hunt: callSeveral("Les loups-garous", "Mettez-vous d’accord, et désignez votre victime."),
  "white-hunt": callOne("Le loup-garou blanc", "Tu peux dévorer un autre loup."),
  "big-bad-hunt": callOne("Le grand méchant loup", "Désigne une seconde victime."),
  brew: callOne("La sorcière", "Veux-tu sauver une vie cette nuit ? En prendre une ?"),
  charm: callOne("Le joueur de flûte", "Désigne qui ta musique va charmer."),
  "meet-charmed": callSeveral("Les charmés", "Voyez qui d’autre entend la musique.", SHOULDERS),
  wake: { title: "Le jour se lève", say: "Le village se réveille." },
};

export const master: typeof english = {
  calls,
  say: "À dire",
  secret: "Rien que pour toi",
  nightFalls: "La nuit tombe, le village s’endort. Fermez les yeux.",
  eyesOpen: "Tout le monde ouvre les yeux.",
  awake: (names) => `Les yeux ouverts : ${list(names)}.`,
  chooser: (names) => `C’est à ${list(names)} de choisir.`,
  loversSeeRoles: "Montre à chaque amoureux le rôle de l’autre.",
  next: (title) => `Ensuite : ${title}`,
  dawn: "L’aube",
  nightfall: "La nuit tombe",
  carryOn: "Continuer",
  readAloud: "Annonce au village",
  dummy: "Personne ne se réveille. Appelle quand même et patiente, sinon le silence dira tout.",

  deal: {
    when: "Avant la première nuit",
    title: "Distribue les cartes",
    hint: "Tu as distribué de vraies cartes ? Note-les ici. Les autres en auront une au hasard.",
    random: "Au hasard",
    confirm: (left) =>
      left
        ? plural(left, { one: "Tirer # carte au hasard", other: "Tirer # cartes au hasard" })
        : "Terminé",
    handOut: "Donne les cartes",
    noPhone:
      "Ces personnes n’ont pas de téléphone. Donne à chacune sa carte, face cachée, si elle ne l’a pas déjà.",
    phones: "Sur leur téléphone",
    seen: "A regardé",
    unseen: "Pas encore",
    begin: "Commencer la partie",
  },

  choice: {
    pick: (count) => plural(count, { one: "Choisis quelqu’un", other: "Choisis # personnes" }),
    confirm: (names) => `Choisir ${list(names)}`,
    nobody: "Ne choisir personne",
    pickOne: "Fais un choix",
    noCard: "Ne rien prendre",
    infect: "Infecter la victime",
    infectHint: "Si l’infect père des loups le demande. Une fois par partie.",
    judge: "Le juge a fait son signe",
    judgeHint: "Un autre vote suivra celui-ci.",
  },

  witch: {
    show: (names) => `Montre-lui qui les loups ont attaqué : ${list(names)}.`,
    hide: (names) => `Les loups ont attaqué ${list(names)}. Elle ne doit pas le savoir.`,
    noVictim: "Elle n’a personne à sauver.",
    heal: (name) => `Sauver ${name}`,
    healHint: "Elle n’a qu’une potion de vie.",
    poison: "Poison",
    confirm: (healed, poisoned) => {
      if (healed && poisoned) return `Sauver ${healed}, empoisonner ${poisoned}`;
      if (healed) return `Sauver ${healed}`;
      return poisoned ? `Empoisonner ${poisoned}` : "Aucune potion";
    },
  },

  vote: {
    ways: { totals: "Totaux", voters: "Un par un", phones: "Mobiles" },
    how: "Comment saisir les votes",
    more: (name) => `Une voix de plus pour ${name}`,
    fewer: (name) => `Une voix de moins pour ${name}`,
    double: (name) => `Dans les totaux, compte deux fois la main ${de(name)}, capitaine.`,
    raven: (name) => `Les voix du corbeau contre ${name} s’ajoutent toutes seules.`,
    banned: (names) => `Sans droit de vote : ${list(names)}.`,
    counted: (names) => `Voix déjà comptées, à ne pas ajouter : ${list(names)}.`,
    noVote: "Ne vote pas",
    open: "Faire voter sur mobile",
    phonesHint: "Sans téléphone, on vote dans « Totaux » ou « Un par un ». Tout s’additionne.",
    voted: (name) => `Désigne ${name}`,
    abstained: "Vote blanc",
    waiting: "Pas encore",
    count: (votes) => `Compter ${votes} voix`,
    enter: "Saisis les votes",
    skip: "Personne ne vote",
  },

  forecast: {
    title: "Avant de confirmer",
    owed: {
      shoot: "Le chasseur tire sa dernière balle.",
      delegate: "Le capitaine désigne qui lui succède.",
      ban: "Le bouc émissaire choisit qui ne votera pas.",
      bury: "On enterre les morts, et leur mort ne prend effet qu’ensuite.",
      "judge-vote": "Le village revote, à la demande du juge.",
    },
    showSeer: "Montre à la voyante",
    showFox: "Montre au renard",
    showDogWolf: "Montre au chien-loup",
    wolfNear: "Fais oui de la tête : il y a un loup",
    noWolf: "Fais non de la tête : aucun loup",
    nightEnds: "Cela met fin à la nuit.",
    gameEnds: (result) => `Cela met fin à la partie. ${result}`,
    confirm: "Confirmer",
    back: "Revenir",
  },

  board: {
    title: "Tableau",
    marks: {
      sheriff: "Capitaine",
      seen: "Carte vue",
      eaten: "Proie des loups",
      "drank-life-potion": "Potion de vie",
      "drank-death-potion": "Poison",
      protected: "Sous protection",
      "raven-marked": "Marque du corbeau",
      "in-love": "En couple",
      worshiped: "Modèle de l’enfant",
      charmed: "Sous le charme",
      powerless: "Sans pouvoir",
      "cant-vote": "Ne vote pas",
      growls: "L’ours grogne",
      contaminated: "Meurt ce soir",
      acting: "Est le comédien",
      "stolen-role": "Rôle repris",
    },
    uncover: "Afficher le tableau",
    cover: "Cacher le tableau",
    wolf: "Loup",
    healing: (left) => left ? "Peut sauver" : "Potion de vie utilisée",
    poison: (left) => left ? "Peut empoisonner" : "Poison utilisé",
    infection: (left) => left ? "Peut infecter" : "Infection utilisée",
    livesLost: (lost) => plural(lost, { one: "# vie perdue", other: "# vies perdues" }),
    requests: (made) => plural(made, { one: "# vote demandé", other: "# votes demandés" }),
    spare: (roles) => `Cartes en réserve : ${list(roles)}.`,
  },

  undo: {
    title: "Défaire",
    hint: "Choisis la première étape à défaire. Toutes les suivantes le seront aussi.",
    empty: "Il n’y a encore rien à défaire.",
    departure: "Quelqu’un est parti",
    step: (when, title) => `${when} · ${title}`,
    seen: "Le village l’a vu",
    warning: "Le village en a déjà vu une partie. Explique-lui ce qui est annulé.",
    confirm: (steps) => plural(steps, { one: "Défaire # étape", other: "Défaire # étapes" }),
  },

  more: {
    title: "Plus",
    skip: "Laisser passer",
    skipHint: "Si personne ne se décide, continue sans choix.",
    cancel: "Annuler la partie",
    cancelWarning:
      "La partie finit sans vainqueur et tous les rôles sont révélés. C’est définitif.",
  },

  review: {
    title: "Ton avis",
    rating: "Note",
    stars: (rating) => `${rating} sur 5`,
    comment: "Commentaire",
    save: "Enregistrer l’avis",
    saved: "Avis enregistré",
  },

  phone: {
    dealing: "On distribue les cartes",
    dealingHint: "La tienne va apparaître ici, face cachée.",
    look: "Regarde ta carte",
    lookHint: "Garde-la pour toi. On t’appellera quand ce sera ton tour.",
    looked: "Je connais mon rôle",
    night: "Écoute le meneur de jeu",
    nightHint: "Ferme les yeux quand on te le dit, et ne les ouvre que si on t’appelle.",
    day: "Qui est loup-garou ?",
    dayHint: "Place au débat. Le meneur de jeu lancera le vote.",
    ballotHint: "Tu peux changer d’avis jusqu’au dépouillement.",
    vote: (name) => `Désigner ${name}`,
    voted: (name) => `Tu as désigné ${name}`,
    pick: "Choisis quelqu’un",
    abstain: "Voter blanc",
    abstained: "Tu as voté blanc",
  },
};
