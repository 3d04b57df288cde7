import type { master as english } from "../en/master.ts";
import { list, plural } from "../../../../messages/fr/grammar.ts";

export const master: typeof english = {
  say: "À dire",
  secret: "Rien que pour toi",
  tvSpeaks: {
    label: "Le narrateur appelle les rôles",
    hint: "Désactive-la pour les lire toi-même.",
  },
  atATable: {
    nightFalls: "La nuit tombe, le village s’endort. Fermez les yeux.",
    eyesAreClosed: "Tous les yeux sont fermés",
    closeAgain: "Tout le monde referme les yeux.",
    eyesOpen: "Tout le monde ouvre les yeux.",
    infectionSign: "Si je te touche l’épaule juste après la chasse des loups, tu deviens un loup.",
    tellInfected: (name) => `Touche l’épaule de ${name} maintenant, pour l’avertir.`,
    newWolves: (names) =>
      `La meute accueille ${list(names)}. Réveille-les en leur touchant l’épaule.`,
  },
  onACall: {
    nightFalls: "La nuit tombe, le village s’endort. Coupez vos micros.",
    eyesAreClosed: "Tous les micros sont coupés",
    closeAgain: "Tout le monde recoupe son micro.",
    eyesOpen: "Tout le monde peut de nouveau parler.",
    infectionSign: "Si je te l’annonce par message privé, tu deviens un loup.",
    tellInfected: (name) => `Préviens ${name} maintenant, par message privé.`,
    newWolves: (names) => `La meute accueille ${list(names)}. Préviens-les par message privé.`,
  },
  awake: (names) => `Qui se réveille : ${list(names)}.`,
  chooser: (names) => `C’est à ${list(names)} de choisir.`,
  next: (title) => `Ensuite : ${title}`,
  dawn: "Le matin",
  nightfall: "La nuit tombe",
  readAloud: "Annonce au village",
  dummy:
    "Personne ne se réveille. Appelle quand même ce rôle et attends un peu, sinon le village va comprendre.",

  deal: {
    when: "Avant la première nuit",
    title: "Distribue les cartes",
    hint:
      "Tu as distribué de vraies cartes ? Touche un joueur pour noter la sienne. Les autres sont tirées au sort.",
    random: "Au hasard",
    confirm: (left) =>
      left
        ? plural(left, { one: "Tirer # carte au hasard", other: "Tirer # cartes au hasard" })
        : "Terminé",
    handOut: "Donne les cartes",
    recorded: "Notée",
    noPhone: (players) =>
      plural(players, {
        one: "# personne sans téléphone n’a pas encore vu sa carte.",
        other: "# personnes sans téléphone n’ont pas encore vu leur carte.",
      }),
    passed: "Toutes les personnes sans téléphone ont vu leur carte.",
    realCards: "Utiliser de vraies cartes",
    realCardsHint: "Rien que pour toi. Donne ces cartes face cachée, si ce n’est pas déjà fait.",
    print: "Imprimer les cartes",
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
  },

  vote: {
    ways: { hands: "Mains", voters: "Un par un", accused: "Accusés" },
    hints: {
      hands: "Touche un joueur une fois par main levée.",
      voters: "Touche un votant, puis celui qu’il désigne.",
      accused: "Touche les accusés. Le vote ne portera que sur eux.",
    },
    whom: (voter) => `Qui ${voter} désigne ? Touche encore ${voter} pour ne rien voter.`,
    takeBack: "En retirer une",
    double: (name) => `${name} est capitaine. Si tu comptes les mains, compte la sienne deux fois.`,
    how: "Comment saisir les votes",
    banned: (names) => `Sans droit de vote : ${list(names)}.`,
    counted: (names) => `Voix déjà comptées, à ne pas ajouter : ${list(names)}.`,
    open: "Voter sur téléphone",
    count: (votes) => `Compter ${votes} voix`,
    enter: "Saisis les votes",
    skip: "Personne ne vote",
  },

  trial: {
    letSpeak: (name) => `Faire parler ${name}`,
    hasTheFloor: (name) => `${name} a la parole`,
  },
  decided: {
    note: "Plus rien ne peut arrêter les loups.",
    end: "Terminer la partie",
    done: "La partie s’arrête, car elle est jouée.",
  },

  forecast: {
    title: "Avant de confirmer",
    lift: "Voir la suite",
    voteChanged: "Un vote vient de changer. Voici le nouveau résultat.",
    goesOn: "La partie reprend.",
    votesLost: "Il faudra saisir à nouveau les votes déjà notés.",
    nightEnds: "La nuit va se terminer.",
    gameEnds: (result) => `La partie va se terminer. ${result}`,
    confirm: "Confirmer",
    back: "Retour",
  },

  cover: { hint: "Vérifie que personne d’autre ne voit ton écran.", lift: "Montre-moi" },
  changes: {
    sheriff: {
      gets: (name) => `${name} est capitaine.`,
      loses: (name) => `${name} n’est plus capitaine.`,
    },
    "cant-vote": {
      gets: (name) => `${name} ne peut pas voter.`,
      loses: (name) => `${name} peut de nouveau voter.`,
    },
    dead: (name) => `${name} n’est plus en vie.`,
    gets: (names, mark) =>
      `${list(names)} ${names.length > 1 ? "reçoivent" : "reçoit"} « ${mark} ».`,
    loses: (names, mark) => `${list(names)} ${names.length > 1 ? "perdent" : "perd"} « ${mark} ».`,
  },
  leaver: {
    title: (name) => `${name} a quitté la salle`,
    hint: "Rien n’a encore changé dans la partie. Tu verras les effets avant de confirmer.",
    takeOut: (name) => `Retirer ${name}`,
    keep: (name) => `Garder ${name} en jeu`,
    later: "Décider après cette étape",
  },

  board: {
    title: "Tableau",
    hint: "Touche un nom pour corriger quelque chose.",
    coveredHint: "Affiche-le pour voir les rôles ou corriger quelque chose.",
    uncover: "Afficher le tableau",
    cover: "Cacher le tableau",
    wolf: "Loup",
    spare: (roles) => `Cartes en réserve : ${list(roles)}.`,
  },

  undo: {
    title: "Corriger",
    hint: "Choisis l’étape à annuler. Toutes les suivantes seront annulées aussi.",
    departure: (name) => `Départ de ${name}`,
    seen: "Le village l’a vu",
    deal: "Annuler la distribution",
    goingBack: (when) => `Je reviens en arrière. Nous reprenons ici : ${when}.`,
    dealingAgain: "Nous recommençons, avec de nouvelles cartes.",
    stays: (correction) => `Cette correction reste : ${correction}`,
    dealWarning: "Toutes les étapes sont annulées, et tu redistribues les cartes.",
    confirm: (steps) => plural(steps, { one: "Annuler # étape", other: "Annuler # étapes" }),
  },

  revived: (name) => `${name} revient en jeu.`,
  group: (number, names) => `Groupe ${number} : ${list(names)}.`,
  pass: {
    title: "Faire passer cet appareil",
    progress: (at, all) => `${at} sur ${all}`,
    passTo: (name) => `Passe-le à ${name}`,
    hint: "Tiens-le pour que personne d’autre ne voie.",
    iAm: (name) => `Je suis ${name}`,
    yourCard: (name) => `${name}, voici ta carte`,
    turnIt: "Retourne ta carte",
    back: "Retour",
    skip: "Passer",
    notYet: (names) => `Pas encore vue par ${list(names)}.`,
    handBack: "Rends-le au meneur de jeu",
    iAmTheMaster: "Je mène le jeu",
    masterWarning: "L’écran suivant est réservé au meneur de jeu.",
  },
  timer: {
    title: "Temps de discussion",
    short: "Chrono",
    hint: "Tout le monde peut suivre le décompte. À la fin, c’est toi qui décides.",
    stop: "Enlever le chrono",
  },
  correct: {
    title: "Une correction",
    choose: "Choisir…",
    swap: "Échanger sa carte avec",
    role: "Nouveau rôle",
    side: "Camp",
    showCard: (name) => `Montrer sa carte à ${name}`,
    kill: "Tuer tout de suite",
    killQuietly: "Tuer sans effets",
    killHint:
      "Un effet, c’est par exemple le tir du chasseur. Pour une mort au matin, donne la marque « Meurt à l’aube ».",
    revive: "Ramener à la vie",
    bringBack: "Faire revenir dans le salon",
    restore: {
      all: "Lui rendre son pouvoir",
      life: "Rendre la potion de guérison",
      death: "Rendre le poison",
    },
    marks: "Donner ou retirer une marque",
    note: "Une note, rien que pour toi",
    addNote: "Noter",
  },
  corrections: {
    note: (text) => `Note : ${text}`,
    swap: (one, other) => `${one} et ${other} échangent leurs cartes.`,
    becomes: (name, identity) => `${name} est maintenant ${identity}.`,
    kill: (name) => `Le meneur de jeu élimine ${name}.`,
    killQuietly: (name) => `Le meneur de jeu élimine ${name}, sans effets.`,
    give: (name, mark) => `${name} reçoit « ${mark} ».`,
    take: (name, mark) => `${name} perd « ${mark} ».`,
    restore: {
      all: (name) => `${name} retrouve son pouvoir.`,
      life: (name) => `${name} retrouve la potion de guérison.`,
      death: (name) => `${name} retrouve le poison.`,
    },
  },
  own: {
    add: "Inventer un rôle",
    edit: (name) => `Modifier « ${name} »`,
    remove: "Supprimer ce rôle",
    save: "Enregistrer le rôle",
    hint:
      "Parlour le distribue, l’appelle la nuit et note son choix. Tu appliques son effet sur le tableau.",
    name: "Nom",
    text: "Son pouvoir",
    picture: "Image",
    wakes: "Il se réveille",
    place: "À quel moment",
    line: "Ta phrase pour le réveiller",
    count: "Nombre de cartes",
    nights: { "every-night": "Chaque nuit", "first-night": "Une seule fois", never: "Jamais" },
    places: { first: "En premier", "after-wolves": "Après les loups", last: "En dernier" },
    wake: (name) => `${name}, réveille-toi.`,
    sleep: (name) => `${name}, rendors-toi.`,
    applyYourself: "S’il y a un effet, applique-le sur le tableau avant de confirmer.",
    chose: (role, names) =>
      names.length ? `« ${role} » a choisi ${list(names)}.` : `« ${role} » n’a choisi personne.`,
  },
  more: {
    title: "Plus",
    skip: "Passer cette étape",
    skipHint: "Si personne ne se décide, passe à la suite sans rien choisir.",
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
    lookHint: "Garde-la pour toi. On t’appellera quand ce sera ton tour.",
    night: "Écoute le meneur de jeu",
    mayChange: "Tu peux changer d’avis jusqu’au décompte du meneur de jeu.",
    callHint: "Les loups ont leur chat privé, que le meneur de jeu lit aussi.",
    nightOnACall:
      "Quand on t’appelle, envoie ton choix au meneur de jeu seul. Les loups ont leur chat.",
    nightHint: "Ferme les yeux quand on te le dit, et ne les ouvre que si on t’appelle.",
    dayHint: "Discutez-en. Le meneur de jeu lancera le vote.",
  },
};
