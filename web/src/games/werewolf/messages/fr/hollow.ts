import type { hollow as english } from "../en/hollow.ts";
import { list } from "../../../../messages/fr/grammar.ts";
import { tie } from "./roles/phrases.ts";

export const hollow: typeof english = {
  onSide: { villagers: "dans le camp du village", werewolves: "dans le camp des loups" },
  alone: "En solitaire",
  sides: { villagers: "Le village", werewolves: "Les loups" },
  dated: (turn, clue) => `Nuit ${turn} : ${clue}`,
  spareCard: (name, power) => `${name} : ${power}`,

  electionTied: (names) => `${tie(names)} Le village revote pour élire son capitaine.`,
  lotDrawn: (name) => `Encore une égalité : ${name} devient capitaine par tirage au sort.`,
  wolfChose: (wolf, prey) => `${wolf} voulait attaquer ${prey}.`,
  contaminated: (name) => `L’épée rouillée du chevalier blesse ${name}, qui mourra au crépuscule.`,
  turned: (name) => `${name} rejoint les loups.`,
  disarmed: (names) => `Sans pouvoir à partir de maintenant : ${list(names)}.`,
};
