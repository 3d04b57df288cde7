import type { hollow as english } from "../en/hollow.ts";
import { list } from "../../../../messages/de/grammar.ts";

export const hollow: typeof english = {
  onSide: { villagers: "auf der Seite des Dorfes", werewolves: "auf der Seite der Wölfe" },
  sides: { villagers: "Das Dorf", werewolves: "Die Wölfe" },
  dated: (turn, clue) => `Nacht ${turn}: ${clue}`,
  spareCard: (name, power) => `${name}: ${power}`,

  electionTied: (names) =>
    `${list(names)} liegen bei der Hauptmannswahl gleichauf. Das Dorf wählt noch einmal.`,
  lotDrawn: (name) => `Wieder Gleichstand! Das Los fällt auf ${name}.`,
  wolfChose: (wolf, prey) => `${wolf} wollte ${prey} angreifen.`,
  turned: (name) => `${name} schließt sich den Wölfen an.`,
  disarmed: (names) => `Ab jetzt machtlos: ${list(names)}.`,
};
