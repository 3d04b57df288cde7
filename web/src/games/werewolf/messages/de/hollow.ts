import type { hollow as english } from "../en/hollow.ts";
import { list } from "../../../../messages/de/grammar.ts";
import { werewolf } from "./werewolf.ts";

export const hollow: typeof english = {
  onSide: { villagers: "auf der Seite des Dorfes", werewolves: "auf der Seite der Wölfe" },
  sides: { villagers: "Das Dorf", werewolves: "Die Wölfe" },
  dated: (turn, clue) => `Nacht ${turn}: ${clue}`,

  dawn: "Die Sonne geht auf, und das Dorf erwacht.",
  quietNight: "In der Nacht ist niemand gestorben.",
  death: (name, cause) => `${werewolf.death(name, cause)}.`,
  electionTied: (names) =>
    `${list(names)} liegen bei der Hauptmannswahl gleichauf. Das Dorf wählt noch einmal.`,
  lotDrawn: (name) => `Wieder Gleichstand! Das Los fällt auf ${name}.`,
  wolfChose: (wolf, prey) => `${wolf} wollte ${prey} angreifen.`,
  turned: (name) => `${name} schließt sich den Wölfen an.`,
  disarmed: (names) => `Ab jetzt machtlos: ${list(names)}.`,

  sheriff: "Haupt\u00ADmann",
  banned: "Keine Stimme",
  group: (group) => `Gruppe ${group}`,
  winner: "Sieg",
  news: "Neuigkeiten",
  story: "Die ganze Geschichte",
  noStory: "Noch ist nichts passiert.",
  over: "Spielende",
  cancelled: { title: "Das Spiel wurde abgebrochen", reason: "Niemand gewinnt." },
};
