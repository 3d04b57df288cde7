import { agree, list, plural } from "../../../../../messages/fr/grammar.ts";
import type { villagers as english } from "../../en/roles/villagers.ts";
import type { Sentence } from "../../roleEntry.ts";
import { callOne, callSeveral, did, interval, SHOULDERS, task, tie } from "./phrases.ts";

const scent: Sentence = ({ names, side }) =>
  `${side === "werewolves" ? "Il y a un" : "Il n’y a aucun"} loup parmi ${list(names)}.`;

const meeting: Sentence = ({ actors }) =>
  `${list(actors)} ${agree(actors, "a ouvert les yeux", "ont ouvert les yeux ensemble")}.`;

const vision: Sentence = (facts) => `${list(facts.names)} est ${facts.identity}.`;

const healingPotion = (left: boolean): string =>
  left ? "Potion de vie : prête." : "Potion de vie : utilisée.";

const deathPotion = (left: boolean): string => left ? "Poison : prêt." : "Poison : utilisé.";

export const villagers: typeof english = {
  villager: {
    name: "Simple Villageois",
    identity: "un simple villageois",
    power: "N’a aucun pouvoir. Observe, discute et vote.",
  },
  "villager-villager": {
    name: "Villageois-Villageois",
    identity: "le villageois-villageois",
    power: "N’a ni pouvoir ni secret : tout le monde connaît son rôle dès le début.",
  },
  seer: {
    name: "Voyante",
    identity: "la voyante",
    power: "Découvre chaque nuit le vrai rôle de quelqu’un.",
    "call:look": callOne("La voyante", "Désigne la personne dont tu veux connaître le secret."),
    "report:look": {
      label: "Regardé une carte",
      says: (name, night, foundWolf) =>
        `Je suis la voyante. La nuit ${night}, j’ai regardé ${name} : ` +
        (foundWolf ? "c’est un loup !" : "ce n’est pas un loup."),
      short: (name, foundWolf) => `${name} : ${foundWolf ? "un loup" : "pas un loup"}`,
    },
    "task:look": task(
      "Quelle carte regardes-tu ?",
      "Tu apprendras son secret cette nuit, et tu pourras le relire sur ta carte de rôle.",
    ),
    "play:look": (facts) =>
      facts.names.length
        ? `La voyante a vu que ${vision(facts)}`
        : "La voyante n’a regardé aucune carte.",
    "clue:vision": vision,
    "rumour:vision": (facts) =>
      `La voyante a vu ${facts.role ? "" : "quelqu’un "}${facts.identity}.`,
    "death:seer": null,
    "mark:seen": "Carte vue",
    "option:seerIsTalkative": "Voyante bavarde",
    "hint:seerIsTalkative": "Le village apprend ce qu’elle a vu, mais pas de qui il s’agit.",
    "option:seerSeesRoles": "La voyante voit les rôles",
    "hint:seerSeesRoles": "Sinon, seulement le camp.",
    refusals: { "cannot-look-at-self": "La voyante doit choisir quelqu’un d’autre." },
    show: "Montre à la voyante",
  },
  cupid: {
    name: "Cupidon",
    identity: "Cupidon",
    power: "Désigne deux amoureux la première nuit. Si l’un meurt, l’autre aussi.",
    "call:pair": callOne("Cupidon", "Désigne deux personnes qui vont tomber amoureuses."),
    "call:meet-lovers": callSeveral(
      "Les amoureux",
      "Regardez qui vous aimez.",
      SHOULDERS,
    ),
    "task:pair": task(
      "Qui tombe amoureux ?",
      "Choisis deux personnes, l’une après l’autre. Si l’une meurt, l’autre aussi.",
    ),
    "play:pair": did("La flèche de Cupidon", "touché"),
    "play:meet-lovers": meeting,
    "clue:paired": ({ names }) => `Grâce à toi, ${list(names)} s’aiment.`,
    "clue:lover": (facts) =>
      `Tu es en couple avec ${list(facts.names)}${facts.role ? `, ${facts.identity}` : ""}. ` +
      "Si l’un de vous meurt, l’autre aussi.",
    "note:lovers-win": () => "Tu gagnes aussi s’il ne reste plus que ton amour et toi.",
    "note:lovers-win-only-together": ({ side }) =>
      side === "werewolves"
        ? "Mais si ton amour n’est pas un loup, tu ne gagnes pas avec la meute : vous gagnez s’il ne reste que vous deux."
        : "Mais si ton amour est un loup, tu ne gagnes pas avec le village : vous gagnez s’il ne reste que vous deux.",
    "note:matchmaker-wins": () =>
      "S’il ne reste que les amoureux, avec ou sans Cupidon, tous les trois gagnent.",
    "note:lover-left": () => "Ton amour a quitté la partie : vous n’êtes plus en couple.",
    newGoal: "« Mon rôle » te dit comment gagner désormais.",
    mixedCouple: (names) =>
      `${
        list(names)
      } s’aimaient sans être du même camp : leur seule chance était de gagner ensemble.`,
    "death:cupid": (name) => `${name} meurt de chagrin`,
    "mark:in-love": "En couple",
    "victory:lovers": {
      title: "Les amoureux gagnent !",
      reason: "Ce sont les derniers survivants.",
    },
    "topic:lovers": "Les amoureux",
    "option:loversSeeRoles": "Chaque amoureux connaît le rôle de l’autre",
    "option:cupidWinsWithLovers": "Cupidon gagne avec les amoureux",
    "hint:cupidWinsWithLovers": "Il ne peut alors pas être l’un d’eux.",
    refusals: {
      "cannot-love-self": "Avec ces règles maison, Cupidon ne peut pas être l’un des amoureux.",
    },
    loversSeeRoles: "Montre à chaque amoureux le rôle de l’autre.",
  },
  witch: {
    name: "Sorcière",
    identity: "la sorcière",
    power: "A une potion pour sauver la victime des loups, et une pour empoisonner quelqu’un.",
    "call:brew": callOne("La sorcière", "Veux-tu sauver quelqu’un ? Empoisonner quelqu’un ?"),
    "report:heal": {
      label: "Sauvé quelqu’un",
      says: (name, night) => `Je suis la sorcière. La nuit ${night}, j’ai sauvé ${name}.`,
      short: (name) => `A sauvé ${name}`,
    },
    "task:heal": (victims) => ({
      title: "Sauver la victime ?",
      detail: victims.length
        ? `Les loups ont attaqué ${list(victims)}. Ton choix survit. Une seule fois par partie.`
        : "Tu ne vois aucune victime cette nuit. Ta potion ne sert qu’une fois.",
    }),
    "report:poison": {
      label: "Empoisonné quelqu’un",
      says: (name, night) => `Je suis la sorcière. La nuit ${night}, j’ai empoisonné ${name}.`,
      short: (name) => `A empoisonné ${name}`,
    },
    "task:poison": (victims) => ({
      title: "Empoisonner quelqu’un ?",
      detail: victims.length
        ? `Les loups ont attaqué ${list(victims)}. Ton choix meurt. Une seule fois par partie.`
        : "La personne choisie meurt cette nuit. Une seule fois par partie.",
    }),
    "death:witch": (name) => `${name} a bu du poison et n’a pas survécu`,
    "rescue:witch": (name) => `La potion de la sorcière sauve ${name}.`,
    "saved:witch": "La sorcière a sauvé quelqu’un !",
    "mark:drank-life-potion": "Potion de vie",
    "mark:drank-death-potion": "Poison",
    "option:witchSeesVictims": "La sorcière voit les victimes",
    refusals: {
      "not-a-victim": "Seule la victime de cette nuit peut être sauvée.",
      "life-potion-spent": "Il n’y a plus de potion de vie.",
      "death-potion-spent": "Il n’y a plus de poison.",
      "both-potions-on-one": "Une même personne ne peut pas boire les deux potions.",
    },
    healed: (name) => `La sorcière a donné la potion de vie à ${name}.`,
    poisoned: (name) => `La sorcière a empoisonné ${name}.`,
    noPotion: "La sorcière n’a utilisé aucune potion.",
    "note:life-potion": ({ left }) => healingPotion(left > 0),
    "note:death-potion": ({ left }) => deathPotion(left > 0),
    healingPotion,
    deathPotion,
    "count:life-potion": (left) => left ? "Peut sauver" : "Potion de vie utilisée",
    "count:death-potion": (left) => left ? "Peut empoisonner" : "Poison utilisé",
    showVictims: (names) => `Montre-lui qui les loups ont attaqué : ${list(names)}.`,
    hideVictims: (names) => `Les loups ont attaqué ${list(names)}. Elle ne doit pas le savoir.`,
    noVictim: "Elle n’a personne à sauver.",
    healHint: "Pour soigner, touche la victime.",
    poison: "Pour empoisonner quelqu’un, touche-le.",
    confirm: (healed, poisoned) => {
      if (healed && poisoned) return `Sauver ${healed}, empoisonner ${poisoned}`;
      if (healed) return `Sauver ${healed}`;
      return poisoned ? `Empoisonner ${poisoned}` : "Aucune potion";
    },
  },
  hunter: {
    name: "Chasseur",
    identity: "le chasseur",
    power: "Quand il meurt, il tire sa dernière balle et tue quelqu’un.",
    "call:shoot": {
      title: "Le tir du chasseur",
      say: "Chasseur, il te reste une balle. Sur qui tires-tu ?",
    },
    "first:shoot": "Quand le chasseur meurt, il tire une dernière balle. Sa cible meurt aussi.",
    "choice:shoot": {
      title: "Tire ta dernière balle",
      hint: "Tu meurs, chasseur. La personne que tu choisis meurt avec toi.",
      confirm: (names) => `Tirer sur ${list(names)}`,
      waiting: (names) => `${list(names)} a une dernière balle`,
    },
    "owed:shoot": "Le chasseur tire sa dernière balle.",
    "play:shoot": (facts) => did(list(facts.actors), "visé")(facts),
    "death:hunter": (name) => `Le chasseur a abattu ${name}`,
    refusals: { "no-shot": "Tu n’as pas de balle à tirer." },
  },
  raven: {
    name: "Corbeau",
    identity: "le corbeau",
    power:
      "Peut désigner chaque nuit quelqu’un, qui aura des voix en plus contre lui au prochain vote.",
    duringHunt: "le corbeau",
    "call:mark": callOne(
      "Le corbeau",
      "Tu peux désigner quelqu’un, qui aura des voix contre lui demain.",
    ),
    "report:mark": {
      label: "Désigné quelqu’un",
      says: (name, night) => `Je suis le corbeau. La nuit ${night}, j’ai désigné ${name}.`,
      short: (name) => `A désigné ${name}`,
    },
    "task:mark": task(
      "Qui désignes-tu ?",
      "Cette personne aura déjà des voix contre elle au vote de demain.",
    ),
    "play:mark": did("Le corbeau", "désigné"),
    "death:raven": null,
    "mark:raven-marked": "Marque du corbeau",
    "votes:raven": {
      from: (votes) => `${votes} du corbeau`,
      announced: (name, votes) => `Le corbeau a désigné ${name}. Cela compte pour ${votes} voix.`,
      added: (name) => `Les voix du corbeau contre ${name} s’ajoutent toutes seules.`,
    },
    "option:ravenPenalty": "Voix ajoutées par le corbeau",
  },
  guard: {
    name: "Salvateur",
    identity: "le salvateur",
    power: "Chaque nuit, protège une personne contre la meute, jamais la même deux fois de suite.",
    duringHunt: "le salvateur",
    "call:protect": callOne("Le salvateur", "Désigne qui tu protèges cette nuit."),
    "report:protect": {
      label: "Protégé quelqu’un",
      says: (name, night) => `Je suis le salvateur. La nuit ${night}, j’ai protégé ${name}.`,
      short: (name) => `A protégé ${name}`,
    },
    "task:protect": task(
      "Qui protèges-tu ?",
      "Cette nuit, les loups ne pourront pas dévorer cette personne.",
    ),
    "play:protect": did("Le salvateur", "protégé"),
    "death:guard": null,
    "rescue:guard": (name) => `La protection du salvateur sauve ${name}.`,
    "mark:protected": "Sous protection",
    "option:guardCoversLittleGirl": "Le salvateur peut protéger la petite fille",
    "option:guardMayRepeat": "Le salvateur peut garder le même choix",
    "hint:guardMayRepeat": "La même personne, deux nuits de suite.",
    refusals: {
      "cannot-protect-twice":
        "Le salvateur ne peut pas protéger la même personne deux nuits de suite.",
    },
  },
  "little-girl": {
    name: "Petite Fille",
    identity: "la petite fille",
    power:
      "Peut espionner les loups quand ils chassent, entre ses doigts ou sur son téléphone, mais risque d’être vue. Le salvateur ne peut pas la sauver.",
    duringHunt: "la petite fille",
    "task:peek": task(
      "Oses-tu espionner ?",
      "Choisis-toi pour voir deux noms, dont un loup. On peut te repérer.",
    ),
    "clue:peek": ({ names }) => `Tu as espionné. Il y a un loup parmi ${list(names)}.`,
    "clue:spy": ({ names }) => `La meute a vu ${list(names)} espionner : c’est la petite fille.`,
    peeked: (girl, names) => `${girl} a espionné et a vu ${list(names)}.`,
    seen: "La meute a repéré la petite fille.",
  },
  ancient: {
    name: "Ancien",
    identity: "l’ancien",
    power:
      "Survit à la première attaque des loups. Si le village le tue, le village perd ses pouvoirs.",
    "rumour:revenge": () =>
      "Le village a tué son ancien. Tous les villageois perdent leur pouvoir.",
    "death:ancient": (name) => `${name} meurt avec l’ancien`,
    "rescue:ancient": (name) => `${name}, l’ancien, perd une vie mais survit.`,
    "option:ancientLives": "Vies de l’ancien face aux loups",
    "option:ancientTakesRevenge": "L’ancien se venge",
    "hint:ancientTakesRevenge": "Un village qui tue son ancien perd ses pouvoirs.",
    "count:lives-lost": (lost) => plural(lost, { one: "# vie perdue", other: "# vies perdues" }),
  },
  scapegoat: {
    name: "Bouc Émissaire",
    identity: "le bouc émissaire",
    power: "Meurt en cas d’égalité au vote, puis choisit qui ne votera pas le lendemain.",
    "call:ban": {
      title: "La revanche du bouc émissaire",
      say: "Bouc émissaire, dis-nous qui n’aura pas le droit de voter demain.",
    },
    "first:ban":
      "Le bouc émissaire est mort à cause de l’égalité. Il choisit qui ne votera pas demain.",
    "choice:ban": {
      title: "Qui ne votera pas ?",
      hint: "Tu as payé pour les autres. Choisis qui n’aura pas le droit de voter demain.",
      confirm: ({ length }) =>
        length
          ? plural(length, {
            one: "Priver # personne de vote",
            other: "Priver # personnes de vote",
          })
          : "Laisser tout le monde voter",
      waiting: (names) => `${list(names)} choisit qui ne votera pas`,
    },
    "owed:ban": "Le bouc émissaire choisit qui ne votera pas.",
    "play:ban": ({ names }) =>
      names.length
        ? `Le bouc émissaire prive ${list(names)} du vote de demain.`
        : "Le bouc émissaire ne prive personne de vote.",
    "death:tie": (name) => `${name} meurt à cause de l’égalité au vote`,
    "death:scapegoat": null,
    "verdict:scapegoat": ({ names }) => tie(names),
    "tie:scapegoat": "En cas d’égalité, le bouc émissaire meurt. S’il n’y en a pas :",
    refusals: { "already-banned": "Cette personne a déjà perdu son droit de vote." },
  },
  idiot: {
    name: "Idiot du Village",
    identity: "l’idiot du village",
    power: "Survit la première fois que le village vote pour l’éliminer, mais ne peut plus voter.",
    "note:pardoned": () => "Le village t’a pardonné une fois. S’il t’élimine encore, tu meurs.",
    "option:idiotDiesWithAncient": "L’idiot meurt avec l’ancien",
    "hint:idiotDiesWithAncient": "Seulement si son rôle a déjà été révélé.",
    pardoned: (name) =>
      `${name} est l’idiot du village : on lui laisse la vie, mais on lui retire le droit de vote.`,
  },
  "two-sisters": {
    name: "Deux Sœurs",
    identity: "l’une des deux sœurs",
    power: "Les sœurs se connaissent, et se réveillent certaines nuits pour faire un plan.",
    "call:meet-sisters": callSeveral("Les deux sœurs", "Faites un plan, sans bruit."),
    "play:meet-sisters": meeting,
    "option:sistersInterval": "Les sœurs se retrouvent",
    "value:sistersInterval": interval,
  },
  "three-brothers": {
    name: "Trois Frères",
    identity: "l’un des trois frères",
    power: "Les frères se connaissent, et se réveillent certaines nuits pour faire un plan.",
    "call:meet-brothers": callSeveral("Les trois frères", "Faites un plan, sans bruit."),
    "play:meet-brothers": meeting,
    "option:brothersInterval": "Les frères se retrouvent",
    "value:brothersInterval": interval,
  },
  fox: {
    name: "Renard",
    identity: "le renard",
    power:
      "Peut flairer trois voisins chaque nuit pour savoir s’il y a un loup parmi eux. S’il n’y en a pas, il perd son pouvoir.",
    "call:sniff": callOne(
      "Le renard",
      "Tu peux désigner quelqu’un, pour le flairer avec ses deux voisins.",
    ),
    "report:sniff": {
      label: "Flairé les loups",
      says: (name, night, foundWolf) =>
        `Je suis le renard. La nuit ${night}, j’ai flairé ${name} et ses deux voisins : ` +
        (foundWolf ? "il y a un loup !" : "aucun loup."),
      short: (name, foundWolf) =>
        `${name} et ses voisins : ${foundWolf ? "un loup" : "aucun loup"}`,
    },
    "task:sniff": task(
      "Qui flaires-tu ?",
      "Tu sauras si cette personne ou l’un de ses voisins est un loup.",
    ),
    "play:sniff": (facts) =>
      facts.side ? `Le renard a flairé. ${scent(facts)}` : "Le renard n’a flairé personne.",
    "clue:scent": scent,
    "death:fox": null,
    "option:foxLosesPowerOnMiss": "Le renard peut perdre son pouvoir",
    "hint:foxLosesPowerOnMiss": "Quand il ne trouve aucun loup.",
    show: "Montre au renard",
    wolfNear: "Fais oui de la tête : il y a un loup",
    noWolf: "Fais non de la tête : aucun loup",
  },
  "bear-tamer": {
    name: "Montreur d’Ours",
    identity: "le montreur d’ours",
    power: "Son ours grogne le matin si un loup est assis à côté de son maître.",
    "rumour:growl": () => "L’ours grogne !",
    "death:bear-tamer": null,
    "mark:growls": "L’ours grogne",
    "option:bearGrowlsAtTamer": "L’ours grogne si son maître est infecté",
  },
  "stuttering-judge": {
    name: "Juge Bègue",
    identity: "le juge bègue",
    power: "Peut faire un signe secret pour que le village vote une seconde fois le même jour.",
    "first:judge-vote":
      "Le juge a demandé en secret un vote de plus : un autre joueur peut être éliminé aujourd’hui.",
    "call:judge-vote": {
      title: "Le vote du juge",
      say: "Le juge bègue demande un nouveau vote, tout de suite. À trois, montrez quelqu’un.",
    },
    "call:choose-sign": callOne(
      "Le juge bègue",
      "Montre-moi le signe que tu feras pour demander un nouveau vote.",
      "Retiens ce signe, et guette-le pendant les votes.",
    ),
    "owed:judge-vote": "Le village revote, à la demande du juge.",
    "play:choose-sign": () => "Le juge a choisi son signe.",
    "note:sign": ({ left, hasMaster }) => {
      if (left === 0) return "Tu as utilisé ton signe. Tu ne peux plus demander de vote.";
      const where = hasMaster
        ? "La nuit, tu choisis un signe avec le meneur de jeu. Fais-le pendant un vote."
        : "Le jour, le bouton pour faire ton signe est ici, sur cette carte.";
      return `${where} Tu peux t’en servir ${left === 1 ? "une" : left} fois.`;
    },
    "option:judgeRequests": "Votes que le juge peut ajouter",
    refusals: {
      "no-judge": "Il n’y a pas de juge pour demander un nouveau vote.",
      "judge-powerless": "Le juge a perdu le pouvoir de demander un nouveau vote.",
      "judge-has-no-sign": "Le juge n’a pas encore choisi son signe.",
      "judge-requests-spent": "Le juge ne peut plus demander de vote.",
    },
    asked: "Le juge a demandé un nouveau vote.",
    gaveSign: "Le juge a fait son signe",
    gaveSignHint: "Un autre vote suivra celui-ci.",
    "count:sign": (left) => plural(left, { one: "# vote à demander", other: "# votes à demander" }),
    newVote: "Le juge demande un nouveau vote",
    giveSign: "Demander un second vote",
    withdrawSign: "Annuler ma demande",
  },
  "rusty-sword-knight": {
    name: "Chevalier à l’Épée Rouillée",
    identity: "le chevalier à l’épée rouillée",
    power: "S’il est dévoré, blesse le premier loup à sa gauche, qui meurt en fin de journée.",
    "death:rusty-sword-knight": (name) => `${name} meurt d’un coup d’épée rouillée`,
    "mark:contaminated": "Meurt ce soir",
  },
};
