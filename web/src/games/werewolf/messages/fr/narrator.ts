import { agree, list } from "../../../../messages/fr/grammar.ts";
import type { narrator as english } from "../en/narrator.ts";

export const narrator: typeof english = {
  deal: [
    "Les cartes sont distribuées. Regardez la vôtre, sans la montrer.",
    "Nouvelles cartes, nouveaux suspects. Regardez la vôtre en secret.",
    "Il y a un loup parmi vous. Vérifiez que ce n’est pas vous.",
  ],
  nightfall: [
    "La nuit tombe, et le village s’endort.",
    "La dernière lampe s’éteint. Quelque chose bouge dans la forêt.",
    "La lune se lève. Verrouillez vos portes.",
    "L’obscurité revient sur le village.",
  ],
  lookAtYourPhone: [
    "Regardez votre téléphone.",
    "Votre téléphone a une question pour vous.",
    "Chacun les yeux sur son téléphone.",
  ],
  questionOnScreen: "Tout le monde a une question sur son écran.",
  lookAtYourScreen: "Regardez votre écran.",
  dawn: ["Le soleil se lève.", "Le coq chante.", "Le village s’éveille.", "Le jour se lève."],
  quietNight: [
    "Personne n’est mort cette nuit.",
    "Tout le monde a survécu à la nuit.",
    "Pour une fois, il n’y a personne à pleurer.",
  ],
  diedAtNight: [
    (who) => `${who} n’a pas survécu`,
    (who) => `${who} nous a quittés`,
    (who) => `${who} n’est plus`,
  ],
  votedOut: [
    (who) => `${who} doit partir`,
    (who) => `${who} perd le vote`,
    (who) => `${who} quitte le village`,
  ],
  hunch: [
    (names) => `On soupçonne ${list(names)}.`,
    (names) => `Soupçons sur ${list(names)}.`,
    (names) => `On suspecte ${list(names)}.`,
  ],
  discuss: [
    "Discutez-en. Qui parmi vous est loup-garou ?",
    "Quelqu’un ment. Trouvez qui.",
    "Qui se tait trop, et qui parle trop ?",
  ],
  vote: [
    "C’est l’heure du vote.",
    "Assez parlé. Votez.",
    "Le soleil se couche. Faites votre choix.",
  ],
  elect: [
    "C’est l’heure d’élire un capitaine.",
    "Le village a besoin d’un capitaine. À qui vous fiez-vous ?",
    "Qui sera capitaine ?",
  ],
  count: ["Les votes sont faits.", "Comptons les voix.", "Voici vos votes."],
  callBacks: {
    lastVote: (dead, suspect) => `Avant de mourir, ${dead} avait voté contre ${suspect}.`,
    accusers: (names, dead, role) =>
      `Souvenez-vous, ${list(names)} ${
        agree(names, "a", "ont")
      } voté contre ${dead}, qui était ${role}.`,
    stillHere: (name, votes) =>
      `${name} a eu ${votes} voix la dernière fois, et est toujours parmi nous.`,
  },
  yourDeath: {
    night: "Tu n’as pas survécu à la nuit.",
    pack: "Les loups sont venus te chercher.",
    witch: "La sorcière t’a fait boire son poison.",
    vote: "Le village t’élimine.",
    sheriff: "Le capitaine te désigne.",
    hunter: "Le chasseur t’a tiré dessus.",
    cupid: "Tu meurs de chagrin.",
    other: "Tu as perdu la vie.",
  },
  skip: "Passer",
};
