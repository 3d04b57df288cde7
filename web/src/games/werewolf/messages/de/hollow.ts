import type { hollow as english } from "../en/hollow.ts";
import { list } from "../../../../messages/de/grammar.ts";

export const hollow: typeof english = {
  onSide: { villagers: "auf der Seite des Dorfes", werewolves: "auf der Seite der Wölfe" },
  alone: "Allein",
  sides: { villagers: "Das Dorf", werewolves: "Die Wölfe" },
  dated: (turn, clue) => `Nacht ${turn}: ${clue}`,
  spareCard: (name, power) => `${name}: ${power}`,

  electionTied: (names) =>
    `Gleichstand zwischen ${list(names)}. Der Hauptmann wird noch einmal gewählt.`,
  lotDrawn: (name) => `Wieder Gleichstand! ${name} wird ausgelost.`,
  wolfChose: (wolf, prey) => `${wolf} wollte ${prey} angreifen.`,
  contaminated: (name) =>
    `Das rostige Schwert des Ritters trifft ${name}. Am Abend wirkt die Wunde tödlich.`,
  turned: (name) => `${name} gehört jetzt zu den Wölfen.`,
  disarmed: (names) => `Ab jetzt ohne Fähigkeit: ${list(names)}.`,
};
