import type { Task, unmoderated as english } from "../en/unmoderated.ts";
import { list, plural } from "../../../../messages/fr/grammar.ts";

const task = (title: string, detail: string) => (): Task => ({ title, detail });

/** All are about as long as the decoys, so that reading time gives nobody away. */
const tasks: typeof english.cover.tasks = {
  steal: task(
    "Vole une carte",
    "La carte que tu prends devient ton rôle jusqu’à la fin de la partie.",
  ),
  act: task(
    "Joue un rôle",
    "Tu as son pouvoir jusqu’à la nuit prochaine, puis la carte disparaît.",
  ),
  "choose-side": task(
    "Choisis ton camp",
    "Tu resteras dans ce camp jusqu’à la toute fin de la partie.",
  ),
  pair: task("Lance une flèche", "Tes deux cibles vont s’aimer. Si l’une meurt, l’autre aussi."),
  look: task("Regarde une carte", "Tu apprendras le secret de cette personne à la fin de la nuit."),
  sniff: task(
    "Flaire les loups",
    "Tu sauras si cette personne ou l’un de ses voisins est un loup.",
  ),
  "choose-model": task(
    "Choisis ton modèle",
    "Si ton modèle vient à mourir, tu te changes en loup-garou.",
  ),
  mark: task(
    "Désigne quelqu’un",
    "Cette personne aura déjà des voix contre elle au vote de demain.",
  ),
  protect: task(
    "Protège quelqu’un",
    "Cette nuit, les loups ne pourront pas dévorer cette personne.",
  ),
  hunt: task("Choisis la proie", "La meute suit la majorité des loups. À égalité, le sort décide."),
  peek: task(
    "Oses-tu espionner ?",
    "Choisis-toi pour voir deux noms, dont un loup. On peut te repérer.",
  ),
  "white-hunt": task(
    "Dévorer un loup ?",
    "Cette nuit, tu peux trahir un membre de ta meute, en secret.",
  ),
  "big-bad-hunt": (prey) => ({
    title: "Une seconde victime",
    detail: prey.length
      ? `La meute a attaqué ${list(prey)}. Dévore quelqu’un d’autre, en solo.`
      : "La meute n’a attaqué personne. Dévore quelqu’un, en solo.",
  }),
  infect: (prey) => ({
    title: "Infecter la proie ?",
    detail: `Une fois par partie : choisis ${list(prey)} pour en faire un loup, pas un repas.`,
  }),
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
  charm: task(
    "Charme quelqu’un",
    "Tu gagnes quand tous les autres survivants sont sous ton charme.",
  ),
  bury: task(
    "Reprendre un rôle ?",
    "Tu abandonnes ta carte et tu continues avec celle de la victime.",
  ),
};

export const unmoderated: typeof english = {
  when: (time, beat, beats) => `${time} · Étape ${beat} sur ${beats}`,
  idle: "Aucune réponse depuis un tour entier : la partie est en pause. Réponds pour la relancer.",
  pick: "Choisis quelqu’un",
  ready: "C’est bon",

  reveal: {
    when: "La distribution",
    title: "Regarde ta carte",
    hint: "Garde-la pour toi. Tu peux la revoir quand tu veux.",
    confirm: "Je connais mon rôle",
    waiting: "On attend les autres",
    progress: (ready, all) => `Cartes vues : ${ready} sur ${all}.`,
  },

  night: {
    title: "Regarde, puis choisis",
    burial: "L’enterrement",
    hint: "Tout le monde a une mission secrète.",
    round: (pick, picks) => `Tout le monde a une mission. Choix ${pick} sur ${picks}.`,
    done: "Réponse enregistrée",
    doneHint: "Pour la changer, choisis à nouveau.",
    refused: "Relis ta mission et choisis à nouveau.",
    peek: "Voir ma mission",
    tiles: "Choix",
    nobody: "Per\u00ADsonne",
    letter: (index) => String.fromCharCode("A".charCodeAt(0) + index),
    select: "Touche une case",
    confirm: "Confirmer",
    waiting: "On attend le village",
  },

  cover: {
    label: "Ta mission secrète",
    tasks,
    decoys: {
      suspect: task(
        "Qui soupçonnes-tu ?",
        "Qui a une tête de loup ? Ton choix est secret et sans conséquence.",
      ),
      letter: task(
        "Ta lettre fétiche",
        "Ça ne change rien, mais ça couvre ceux qui choisissent vraiment.",
      ),
      mourn: task(
        "Rends hommage",
        "Ça ne change rien, mais ça couvre la servante si elle prend un rôle.",
      ),
      spare: (pick) => ({
        title: `Choix ${pick} : pour de faux`,
        detail: "Ça ne change rien, mais tes gestes ressemblent à ceux des autres.",
      }),
    },
    pick: (pick) => `Choix ${pick}`,
    current: (pick) => `Choix ${pick} · en cours`,
    any: "Tu peux choisir n’importe quelle case.",
    anyPlayer: "Tu peux choisir n’importe qui.",
    anyBut: (names) => `Toutes les cases sauf ${list(names)}.`,
    only: (names) => `Au choix : ${names.join(", ")}.`,
    meaning: (letter, meaning) => `${letter} pour « ${meaning} »`,
    marks: (marks) => `Dans la meute : ${list(marks)}.`,
    mark: (wolf, prey) => `${wolf} choisit ${prey}`,
    noMarks: "Aucun loup n’a encore choisi. Reviens voir.",
    advice: "Tout le monde lit sa mission. Reste impassible.",
    answer: (picks) => `Ta réponse : ${picks.join(", puis ")}.`,
    noAnswer: "Tu n’as pas encore répondu.",
    notAllowed: "L’un de tes choix n’était pas permis.",
    required: "Pour cette mission, tu ne peux pas choisir « Personne ».",
    close: "Relâche ou touche pour cacher.",
  },

  results: {
    title: "Ouvre ta carte de nuit",
    hint: "Tout le monde en a une. La plupart sont vides.",
    open: "Ma carte de nuit",
    label: "Ce que tu as appris cette nuit",
    nothing: "Tu n’as rien appris cette nuit. Le village a dormi, et toi aussi.",
    kept: "Ta carte de rôle garde ce qu’il faut retenir.",
    unread: "Ouvre d’abord la carte",
    confirm: "J’ai lu",
    done: "L’aube approche",
  },

  news: {
    eyebrow: "Nouvelles",
    dawn: "Au petit matin",
    count: "Le village a voté",
    other: "Oyez, oyez !",
    next: "Continuer",
  },

  discussion: {
    title: "Qui est loup-garou ?",
    hint: "Place au débat. Le vote s’ouvre dès que la majorité le demande.",
    ready: "Passons au vote",
    underWay: "Le village débat.",
    progress: (ready) =>
      plural(ready, { one: "# personne veut voter", other: "# personnes veulent voter" }),
  },

  ballot: {
    vote: "Qui éliminer ?",
    elect: "Qui sera capitaine ?",
    runOff: "Second tour",
    judge: "Le juge exige un nouveau vote",
    ties: {
      "run-off": "En cas d’égalité, il y a un second tour.",
      lot: "Si l’égalité persiste, le sort décide.",
      nobody: "Si l’égalité persiste, personne ne part.",
      sheriff: "Le capitaine tranche en cas d’égalité.",
      scapegoat: "À égalité, le bouc émissaire meurt, s’il y en a un. Sinon…",
    },
    mayChange: "Tu peux changer d’avis jusqu’au dépouillement.",
    sheriffTwice: "La voix du capitaine compte double.",
    // One votes "pour" a captain but "contre" a suspect, and these two serve both ballots.
    confirm: (name) => `Désigner ${name}`,
    cast: (name) => `Tu as désigné ${name}`,
    abstain: "Voter blanc",
    abstained: "Tu as voté blanc",
    voted: "A voté",
    raven: "Marque du corbeau",
    noVote: "Tu ne votes pas cette fois",
    underWay: "Le village vote.",
  },

  choices: {
    shoot: {
      title: "Tire ta dernière balle",
      hint: "Ton heure est venue, chasseur. Ta cible meurt avec toi.",
      confirm: (names) => `Tirer sur ${list(names)}`,
      waiting: (names) => `${list(names)} a une dernière balle`,
    },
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
  waitingHint: "La partie reprend dès que son choix est fait.",
  asleep: "Le village dort.",

  sign: { give: "Demander un second vote", withdraw: "Signe fait. L’annuler" },

  guess: {
    invitation: "Qui sont les loups ? Touche tes suspects. Ton pronostic sera révélé à la fin.",
    save: "Valider mon pronostic",
    saved: "Pronostic validé",
    title: "Les pronostics des fantômes",
    made: (ghost, names) =>
      names.length ? `${ghost} soupçonnait ${list(names)}.` : `${ghost} ne soupçonnait personne.`,
  },
};
