import type { master as english } from "../en/master.ts";
import { list, plural } from "../../../../messages/fr/grammar.ts";

export const master: typeof english = {
  say: "À dire",
  secret: "Rien que pour toi",
  nightFalls: "La nuit tombe, le village s’endort. Fermez les yeux.",
  eyesOpen: "Tout le monde ouvre les yeux.",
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
      "Tu as distribué de vraies cartes ? Note-les ici. Les autres joueurs en auront une au hasard.",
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
  },

  vote: {
    ways: { totals: "Totaux", voters: "Un par un", phones: "Mobiles" },
    how: "Comment saisir les votes",
    more: (name) => `Une voix de plus pour ${name}`,
    fewer: (name) => `Une voix de moins pour ${name}`,
    double: (name) => `${name} est capitaine : dans les totaux, compte sa voix deux fois.`,
    banned: (names) => `Sans droit de vote : ${list(names)}.`,
    counted: (names) => `Voix déjà comptées, à ne pas ajouter : ${list(names)}.`,
    noVote: "Ne vote pas",
    open: "Voter sur téléphone",
    phonesHint:
      "Saisis les votes sans téléphone dans « Totaux » ou « Un par un ». Tout s’additionne.",
    voted: (name) => `Désigne ${name}`,
    abstained: "Vote blanc",
    waiting: "Pas encore",
    count: (votes) => `Compter ${votes} voix`,
    enter: "Saisis les votes",
    skip: "Personne ne vote",
  },

  forecast: {
    title: "Avant de confirmer",
    nightEnds: "La nuit va se terminer.",
    gameEnds: (result) => `La partie va se terminer. ${result}`,
    confirm: "Confirmer",
    back: "Retour",
  },

  board: {
    title: "Tableau",
    uncover: "Afficher le tableau",
    cover: "Cacher le tableau",
    wolf: "Loup",
    spare: (roles) => `Cartes en réserve : ${list(roles)}.`,
  },

  undo: {
    title: "Corriger",
    hint: "Choisis l’étape à annuler. Toutes les suivantes seront annulées aussi.",
    empty: "Il n’y a encore rien à annuler.",
    departure: "Quelqu’un est parti",
    seen: "Le village l’a vu",
    warning: "Le village a déjà vu certaines de ces étapes. Dis-lui ce qui est annulé.",
    confirm: (steps) => plural(steps, { one: "Annuler # étape", other: "Annuler # étapes" }),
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
    nightHint: "Ferme les yeux quand on te le dit, et ne les ouvre que si on t’appelle.",
    day: "Qui est loup-garou ?",
    dayHint: "Discutez-en. Le meneur de jeu lancera le vote.",
  },
};
