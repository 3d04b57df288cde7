import type { messages as english } from "../en/index.ts";

const one = (name: string, task: string) => ({ name, task, isGroup: false });
const several = (name: string, task: string) => ({ name, task, isGroup: true });

export const messages: typeof english = {
  calling: {
    roles: {
      "thief": one("Voleur", "Veux-tu une carte de la réserve ?"),
      "actor": one("Comédien", "Veux-tu jouer un de tes rôles ?"),
      "dog-wolf": one("Chien-loup", "Choisis ton camp."),
      "cupid": one("Cupidon", "Choisis deux amoureux."),
      "seer": one("Voyante", "Choisis qui tu veux sonder."),
      "fox": one("Renard", "Choisis qui tu veux flairer."),
      "two-sisters": several("Sœurs", "Faites un plan, sans bruit."),
      "three-brothers": several("Frères", "Faites un plan, sans bruit."),
      "wild-child": one("Enfant sauvage", "Choisis ton modèle."),
      "raven": one("Corbeau", "Tu peux désigner un suspect."),
      "guard": one("Salvateur", "Choisis qui tu protèges."),
      "werewolves": several("Loups-garous", "Montrez une victime, puis touchez son nom."),
      "vile-father-of-wolves": one("Père des loups", "Veux-tu infecter la victime ?"),
      "white-werewolf": one("Loup blanc", "Tu peux dévorer un loup."),
      "big-bad-wolf": one("Méchant loup", "Choisis une autre victime."),
      "witch": one("Sorcière", "Veux-tu sauver, ou empoisonner ?"),
      "pied-piper": one("Joueur de flûte", "Choisis qui tu charmes."),
    },
    wake: [
      ({ name, isGroup }) => `${name}, ${isGroup ? "réveillez-vous" : "réveille-toi"}.`,
      ({ name, isGroup }) => `${name}, ${isGroup ? "ouvrez" : "ouvre"} les yeux.`,
      ({ name, isGroup }) => `${name}, c’est à ${isGroup ? "vous" : "toi"}.`,
    ],
    sleep: [
      ({ name, isGroup }) => `${name}, ${isGroup ? "rendormez-vous" : "rendors-toi"}.`,
      ({ name, isGroup }) => `${name}, ${isGroup ? "fermez" : "ferme"} les yeux.`,
      ({ name, isGroup }) => `${name}, ${isGroup ? "dormez" : "dors"}.`,
    ],
    fiveSeconds: ["Cinq secondes.", "Encore cinq secondes.", "Plus que cinq secondes."],
    littleGirl: [
      "Petite fille, tu peux espionner. Sois discrète.",
      "La petite fille peut espionner, si elle l’ose.",
    ],
    everybodyLooks: ["Chacun regarde son téléphone.", "Regardez tous votre téléphone."],
    closeEyes: ["Tout le monde ferme les yeux.", "Fermez tous les yeux."],
    openEyes: ["Tout le monde ouvre les yeux.", "Ouvrez tous les yeux."],
    onACall: {
      closeEyes: ["Tout le monde coupe son micro."],
      openEyes: ["Tout le monde peut de nouveau parler."],
    },
  },
};
