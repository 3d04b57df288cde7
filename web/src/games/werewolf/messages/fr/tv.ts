import type { tv as english } from "../en/tv.ts";

export const tv: typeof english = {
  werewolf: {
    deal: "Regardez vos cartes",
    dealLine: "Les cartes sont distribuées. Regardez la vôtre, sans la montrer.",
    night: "Le village dort",
    nightLine: "La nuit tombe, et le village s’endort.",
    nightHint: "Tout se passe maintenant en secret.",
    day: "Le village est réveillé",
    dayHint: "Écoutez le meneur de jeu.",
    discussLine: "Place au débat. Qui parmi vous est un loup-garou ?",
    voteLine: "C’est l’heure du vote.",
    electLine: "C’est l’heure d’élire un capitaine.",
    voted: (done, all) => `Votes : ${done} sur ${all}`,
  },
};
