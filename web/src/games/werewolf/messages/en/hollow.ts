import type { Side } from "../../../../protocol.gen.ts";
import { list } from "../../../../messages/en/grammar.ts";

/** What Millers Hollow says, whoever runs the game. */
export const hollow = {
  onSide: { villagers: "on the village’s side", werewolves: "on the wolves’ side" },
  alone: "Alone",
  sides: { villagers: "The village", werewolves: "The wolves" } satisfies Record<Side, string>,
  dated: (turn: number, clue: string) => `Night ${turn}: ${clue}`,
  spareCard: (name: string, power: string) => `${name}: ${power}`,

  electionTied: (names: string[]) =>
    `${list(names)} are tied for sheriff. The village votes again.`,
  lotDrawn: (name: string) => `The election is tied again, so ${name} is picked at random.`,
  wolfChose: (wolf: string, prey: string) => `${wolf} wanted to attack ${prey}.`,
  contaminated: (name: string) => `The knight’s rusty sword wounds ${name}, who will die at dusk.`,
  turned: (name: string) => `${name} joins the wolves.`,
  disarmed: (names: string[]) => `These players have lost their power: ${list(names)}.`,
};
