import type { hollow as english } from "../en/hollow.ts";
import { list } from "../../../../messages/fr/grammar.ts";
import { tie } from "./roles/phrases.ts";
import { werewolf } from "./werewolf.ts";

export const hollow: typeof english = {
  onSide: { villagers: "du côté du village", werewolves: "du côté des loups" },
  sides: { villagers: "Le village", werewolves: "Les loups" },
  dated: (turn, clue) => `Nuit ${turn} : ${clue}`,

  dawn: "Le soleil se lève, le village se réveille.",
  quietNight: "Personne n’est mort cette nuit.",
  death: (name, cause) => `${werewolf.death(name, cause)}.`,
  electionTied: (names) => `${tie(names)} Le village revote pour élire son capitaine.`,
  lotDrawn: (name) => `Nouvelle égalité à l’élection : le sort désigne ${name}.`,
  wolfChose: (wolf, prey) => `${wolf} voulait attaquer ${prey}.`,
  turned: (name) => `${name} rejoint les loups.`,
  disarmed: (names) => `Désormais sans pouvoir : ${list(names)}.`,

  sheriff: "Capi\u00ADtaine",
  banned: "Ne vote pas",
  group: (group) => `Groupe ${group}`,
  winner: "Victoire",
  news: "Nouvelles",
  story: "Toute l’histoire",
  noStory: "Il ne s’est encore rien passé.",
  over: "Fin de la partie",
  cancelled: { title: "La partie a été annulée", reason: "Personne ne gagne." },
};
