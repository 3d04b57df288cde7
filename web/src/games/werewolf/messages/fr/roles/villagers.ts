import { list, plural } from "../../../../../messages/fr/grammar.ts";
import type { villagers as english } from "../../en/roles/villagers.ts";
import {
  callOne,
  callSeveral,
  did,
  interval,
  meeting,
  scent,
  SHOULDERS,
  task,
  tie,
  VILLAGE_GOAL,
  vision,
} from "./phrases.ts";

export const villagers: typeof english = {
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
    calls: { look: callOne("La voyante", "Désigne la personne dont tu veux percer le secret.") },
    tasks: {
      look: task(
        "Regarde une carte",
        "Tu apprendras le secret de cette personne à la fin de la nuit.",
      ),
    },
    plays: {
      look: (facts) =>
        facts.names.length
          ? `La voyante a eu une vision : ${vision(facts)}`
          : "La voyante n’a sondé personne.",
    },
    clues: { vision },
    rumours: {
      vision: (facts) => `La voyante a vu ${facts.role ? "" : "quelqu’un "}${facts.identity}.`,
    },
    deaths: { seer: null },
    marks: { seen: "Carte vue" },
    options: {
      seerIsTalkative: {
        label: "Voyante bavarde",
        hint: "Le village apprend ce qu’elle a vu, mais pas chez qui.",
      },
      seerSeesRoles: { label: "La voyante voit les rôles", hint: "Sinon, seulement le camp." },
    },
    lines: { master: { forecast: { showSeer: "Montre à la voyante" } } },
    refusals: { "cannot-look-at-self": "La voyante doit sonder quelqu’un d’autre." },
  },
  cupid: {
    name: "Cupidon",
    identity: "Cupidon",
    power: "Désigne deux amoureux la première nuit. Si l’un meurt, l’autre aussi.",
    goal: VILLAGE_GOAL,
    calls: {
      pair: callOne("Cupidon", "Désigne deux personnes qui vont s’aimer à la folie."),
      "meet-lovers": callSeveral(
        "Les amoureux",
        "Découvrez qui fait battre votre cœur.",
        SHOULDERS,
      ),
    },
    tasks: {
      pair: task(
        "Lance une flèche",
        "Tes deux cibles vont s’aimer. Si l’une meurt, l’autre aussi.",
      ),
    },
    plays: { pair: did("La flèche de Cupidon", "touché"), "meet-lovers": meeting },
    clues: {
      paired: ({ names }) => `Grâce à toi, ${list(names)} s’aiment.`,
      lover: (facts) =>
        `Ton cœur bat pour ${list(facts.names)}${facts.role ? `, ${facts.identity}` : ""}. ` +
        "Si ton amour meurt, toi aussi, et inversement.",
    },
    deaths: { cupid: (name) => `${name} a succombé à son chagrin d’amour` },
    marks: { "in-love": "En couple" },
    victories: {
      lovers: {
        title: "Les amoureux gagnent !",
        reason: "Leur amour a survécu à tout le village.",
      },
    },
    topics: { lovers: "Les amoureux" },
    options: {
      loversSeeRoles: { label: "Chaque amoureux connaît le rôle de l’autre" },
      cupidWinsWithLovers: {
        label: "Cupidon gagne avec les amoureux",
        hint: "Il ne peut alors pas être l’un d’eux.",
      },
    },
    lines: { master: { loversSeeRoles: "Montre à chaque amoureux le rôle de l’autre." } },
    refusals: {
      "cannot-love-self": "Avec ces règles maison, Cupidon ne peut pas être l’un des amoureux.",
    },
  },
  witch: {
    name: "Sorcière",
    identity: "la sorcière",
    power: "A une potion pour sauver la victime des loups, et une pour empoisonner quelqu’un.",
    goal: VILLAGE_GOAL,
    calls: { brew: callOne("La sorcière", "Veux-tu sauver une vie cette nuit ? En prendre une ?") },
    tasks: {
      heal: (victims) => ({
        title: "La potion de vie ?",
        detail: victims.length
          ? `Les loups ont attaqué ${list(victims)}. Ta potion ne sert qu’une fois.`
          : "Tu ne vois aucune victime cette nuit. Ta potion ne sert qu’une fois.",
      }),
      poison: task(
        "Verser le poison ?",
        "Ta cible mourra à l’aube. Ton poison ne sert qu’une seule fois.",
      ),
    },
    deaths: { witch: (name) => `${name} a succombé au poison` },
    rescues: { witch: (name) => `La potion de la sorcière sauve ${name}.` },
    marks: { "drank-life-potion": "Potion de vie", "drank-death-potion": "Poison" },
    options: { witchSeesVictims: { label: "La sorcière voit les victimes" } },
    lines: {
      hollow: {
        healed: (name) => `La sorcière a donné la potion de vie à ${name}.`,
        poisoned: (name) => `La sorcière a empoisonné ${name}.`,
        noPotion: "La sorcière n’a utilisé aucune potion.",
      },
      werewolf: {
        healingPotion: (left) => left ? "Potion de vie : prête." : "Potion de vie : utilisée.",
        poison: (left) => left ? "Poison : prêt." : "Poison : utilisé.",
      },
      master: {
        board: {
          healing: (left) => left ? "Peut sauver" : "Potion de vie utilisée",
          poison: (left) => left ? "Peut empoisonner" : "Poison utilisé",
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
      },
    },
    refusals: {
      "not-a-victim": "Seule la victime de cette nuit peut être sauvée.",
      "life-potion-spent": "Il n’y a plus de potion de vie.",
      "death-potion-spent": "Il n’y a plus de poison.",
      "both-potions-on-one": "Une même personne ne peut pas boire les deux potions.",
    },
  },
  hunter: {
    name: "Chasseur",
    identity: "le chasseur",
    power: "En mourant, tire sa dernière balle et emporte quelqu’un avec lui.",
    goal: VILLAGE_GOAL,
    calls: {
      shoot: {
        title: "Le tir du chasseur",
        say: "Chasseur, il te reste une balle. Pour qui est-elle ?",
      },
    },
    choices: {
      shoot: {
        title: "Tire ta dernière balle",
        hint: "Ton heure est venue, chasseur. Ta cible meurt avec toi.",
        confirm: (names) => `Tirer sur ${list(names)}`,
        waiting: (names) => `${list(names)} a une dernière balle`,
      },
    },
    owed: { shoot: "Le chasseur tire sa dernière balle." },
    plays: { shoot: (facts) => did(list(facts.actors), "visé")(facts) },
    deaths: { hunter: (name) => `Le chasseur a abattu ${name}` },
    refusals: { "no-shot": "Tu n’as pas de balle à tirer." },
  },
  raven: {
    name: "Corbeau",
    identity: "le corbeau",
    power: "Peut désigner chaque nuit quelqu’un, qui recevra des voix en plus au prochain vote.",
    goal: VILLAGE_GOAL,
    duringHunt: "le corbeau",
    calls: { mark: callOne("Le corbeau", "Tu peux désigner quelqu’un pour le vote de demain.") },
    tasks: {
      mark: task(
        "Désigne quelqu’un",
        "Cette personne aura déjà des voix contre elle au vote de demain.",
      ),
    },
    plays: { mark: did("Le corbeau", "désigné") },
    deaths: { raven: null },
    marks: { "raven-marked": "Marque du corbeau" },
    options: { ravenPenalty: { label: "Voix ajoutées par le corbeau" } },
    lines: {
      master: {
        vote: { raven: (name) => `Les voix du corbeau contre ${name} s’ajoutent toutes seules.` },
      },
      unmoderated: { raven: "Marque du corbeau" },
    },
  },
  guard: {
    name: "Salvateur",
    identity: "le salvateur",
    power: "Protège une personne de la meute chaque nuit, jamais la même deux fois de suite.",
    goal: VILLAGE_GOAL,
    duringHunt: "le salvateur",
    calls: { protect: callOne("Le salvateur", "Désigne qui tu protèges cette nuit.") },
    tasks: {
      protect: task(
        "Protège quelqu’un",
        "Cette nuit, les loups ne pourront pas dévorer cette personne.",
      ),
    },
    plays: { protect: did("Le salvateur", "protégé") },
    deaths: { guard: null },
    rescues: { guard: (name) => `La protection du salvateur sauve ${name}.` },
    marks: { protected: "Sous protection" },
    options: {
      guardCoversLittleGirl: { label: "Le salvateur peut protéger la petite fille" },
      guardMayRepeat: {
        label: "Le salvateur peut se répéter",
        hint: "La même personne, deux nuits de suite.",
      },
    },
    refusals: {
      "cannot-protect-twice":
        "Le salvateur ne peut pas protéger la même personne deux nuits de suite.",
    },
  },
  "little-girl": {
    name: "Petite Fille",
    identity: "la petite fille",
    power:
      "Peut épier les loups, entre ses doigts ou sur son téléphone, au risque d’être vue. Le salvateur ne peut pas la sauver.",
    goal: VILLAGE_GOAL,
    duringHunt: "la petite fille",
    tasks: {
      peek: task(
        "Oses-tu espionner ?",
        "Choisis-toi pour voir deux noms, dont un loup. On peut te repérer.",
      ),
    },
    clues: {
      peek: ({ names }) => `Tu as espionné. Il y a un loup parmi ${list(names)}.`,
      spy: ({ names }) => `La meute a surpris ${list(names)} à espionner : c’est la petite fille.`,
    },
    lines: {
      hollow: {
        girlPeeked: (girl, names) => `${girl} a espionné, et entrevu ${list(names)}.`,
        girlSeen: "La meute a repéré la petite fille.",
      },
    },
  },
  ancient: {
    name: "Ancien",
    identity: "l’ancien",
    power: "Survit à la première morsure. Si les villageois le tuent, ils perdent leurs pouvoirs.",
    goal: VILLAGE_GOAL,
    rumours: {
      revenge: () => "Le village a tué son ancien. Tous les villageois perdent leur pouvoir.",
    },
    deaths: { ancient: (name) => `${name} a suivi l’ancien dans la tombe` },
    rescues: { ancient: (name) => `${name}, l’ancien, perd une vie mais survit.` },
    options: {
      ancientLives: { label: "Vies de l’ancien face aux loups" },
      ancientTakesRevenge: {
        label: "L’ancien se venge",
        hint: "Un village qui tue son ancien perd ses pouvoirs.",
      },
    },
    lines: {
      master: {
        board: {
          livesLost: (lost) => plural(lost, { one: "# vie perdue", other: "# vies perdues" }),
        },
      },
    },
  },
  scapegoat: {
    name: "Bouc Émissaire",
    identity: "le bouc émissaire",
    power: "Meurt en cas d’égalité au vote, puis choisit qui ne votera pas le lendemain.",
    goal: VILLAGE_GOAL,
    calls: {
      ban: {
        title: "La revanche du bouc émissaire",
        say: "Bouc émissaire, dis-nous qui n’aura pas le droit de voter demain.",
      },
    },
    choices: {
      ban: {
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
    },
    owed: { ban: "Le bouc émissaire choisit qui ne votera pas." },
    plays: {
      ban: ({ names }) =>
        names.length
          ? `Le bouc émissaire prive ${list(names)} du vote de demain.`
          : "Le bouc émissaire ne prive personne de vote.",
    },
    deaths: { tie: (name) => `${name} a fait les frais de l’égalité`, scapegoat: null },
    verdicts: { scapegoat: ({ names }) => tie(names) },
    ties: { scapegoat: "À égalité, le bouc émissaire meurt, s’il y en a un. Sinon…" },
    refusals: { "already-banned": "Cette personne a déjà perdu son droit de vote." },
  },
  idiot: {
    name: "Idiot du Village",
    identity: "l’idiot du village",
    power: "Est gracié la première fois que le village le condamne, mais ne vote plus jamais.",
    goal: VILLAGE_GOAL,
    options: {
      idiotDiesWithAncient: {
        label: "L’idiot meurt avec l’ancien",
        hint: "Seulement une fois révélé.",
      },
    },
    lines: {
      hollow: {
        pardoned: (name) =>
          `${name} est l’idiot du village : on l’épargne, mais son droit de vote est perdu.`,
      },
    },
  },
  "two-sisters": {
    name: "Deux Sœurs",
    identity: "l’une des deux sœurs",
    power: "Les sœurs se connaissent, et se réveillent certaines nuits pour se concerter.",
    goal: VILLAGE_GOAL,
    calls: { "meet-sisters": callSeveral("Les deux sœurs", "Concertez-vous sans un bruit.") },
    plays: { "meet-sisters": meeting },
    options: { sistersInterval: { label: "Les sœurs se retrouvent", describe: interval } },
  },
  "three-brothers": {
    name: "Trois Frères",
    identity: "l’un des trois frères",
    power: "Les frères se connaissent, et se réveillent certaines nuits pour se concerter.",
    goal: VILLAGE_GOAL,
    calls: { "meet-brothers": callSeveral("Les trois frères", "Concertez-vous sans un bruit.") },
    plays: { "meet-brothers": meeting },
    options: { brothersInterval: { label: "Les frères se retrouvent", describe: interval } },
  },
  fox: {
    name: "Renard",
    identity: "le renard",
    power:
      "Peut flairer trois voisins chaque nuit pour y chercher un loup. Sans loup, il perd son flair.",
    goal: VILLAGE_GOAL,
    calls: {
      sniff: callOne(
        "Le renard",
        "Tu peux désigner quelqu’un, pour le flairer avec ses deux voisins.",
      ),
    },
    tasks: {
      sniff: task(
        "Flaire les loups",
        "Tu sauras si cette personne ou l’un de ses voisins est un loup.",
      ),
    },
    plays: {
      sniff: (facts) =>
        facts.side ? `Le renard a flairé. ${scent(facts)}` : "Le renard est resté au terrier.",
    },
    clues: { scent },
    deaths: { fox: null },
    options: {
      foxLosesPowerOnMiss: {
        label: "Bredouille, le renard perd son flair",
        hint: "Quand il ne trouve aucun loup.",
      },
    },
    lines: {
      master: {
        forecast: {
          showFox: "Montre au renard",
          wolfNear: "Fais oui de la tête : il y a un loup",
          noWolf: "Fais non de la tête : aucun loup",
        },
      },
    },
  },
  "bear-tamer": {
    name: "Montreur d’Ours",
    identity: "le montreur d’ours",
    power: "Son ours grogne à l’aube si un loup est assis à côté de son maître.",
    goal: VILLAGE_GOAL,
    rumours: { growl: () => "L’ours grogne !" },
    deaths: { "bear-tamer": null },
    marks: { growls: "L’ours grogne" },
    options: { bearGrowlsAtTamer: { label: "L’ours grogne si son maître est infecté" } },
  },
  "stuttering-judge": {
    name: "Juge Bègue",
    identity: "le juge bègue",
    power: "D’un signe secret, peut faire voter le village une seconde fois dans la journée.",
    goal: VILLAGE_GOAL,
    calls: {
      "judge-vote": {
        title: "Le vote du juge",
        say: "Le juge bègue exige un nouveau vote, sur-le-champ. À trois, montrez quelqu’un.",
      },
      "choose-sign": callOne(
        "Le juge bègue",
        "Montre-moi le signe qui demandera un nouveau vote.",
        "Retiens ce signe, et guette-le pendant les votes.",
      ),
    },
    owed: { "judge-vote": "Le village revote, à la demande du juge." },
    plays: { "choose-sign": () => "Le juge a choisi son signe." },
    options: { judgeRequests: { label: "Votes que le juge peut ajouter" } },
    lines: {
      hollow: { judgeAsked: "Le juge a demandé un nouveau vote." },
      master: {
        choice: { judge: "Le juge a fait son signe", judgeHint: "Un autre vote suivra celui-ci." },
        board: {
          requests: (made) => plural(made, { one: "# vote demandé", other: "# votes demandés" }),
        },
      },
      timed: { ballot: { judge: "Le juge exige un nouveau vote" } },
      unmoderated: {
        sign: { give: "Demander un second vote", withdraw: "Signe fait. L’annuler" },
      },
    },
    refusals: {
      "no-judge": "Il n’y a pas de juge pour demander un nouveau vote.",
      "judge-powerless": "Le juge a perdu le pouvoir de demander un nouveau vote.",
      "judge-has-no-sign": "Le juge n’a pas encore choisi son signe.",
      "judge-requests-spent": "Le juge ne peut plus demander de vote.",
    },
  },
  "rusty-sword-knight": {
    name: "Chevalier à l’Épée Rouillée",
    identity: "le chevalier à l’épée rouillée",
    power: "S’il est dévoré, blesse le premier loup à sa gauche, qui meurt à la fin du jour.",
    goal: VILLAGE_GOAL,
    deaths: { "rusty-sword-knight": (name) => `${name} a succombé au coup de l’épée rouillée` },
    marks: { contaminated: "Meurt ce soir" },
  },
};
