import type { Cause, Side } from "../../../../protocol.gen.ts";
import { list } from "../../../../messages/en/grammar.ts";
import { werewolf } from "./werewolf.ts";

/** What Millers Hollow says, whoever runs the game. */
export const hollow = {
  onSide: { villagers: "on the village’s side", werewolves: "on the wolves’ side" },
  sides: { villagers: "The village", werewolves: "The wolves" } satisfies Record<Side, string>,
  dated: (turn: number, clue: string) => `Night ${turn}: ${clue}`,

  dawn: "The sun rises, and the village wakes.",
  quietNight: "Nobody died in the night.",
  death: (name: string, cause: Cause | null) => `${werewolf.death(name, cause)}.`,
  electionTied: (names: string[]) =>
    `${list(names)} are tied for sheriff. The village votes again.`,
  lotDrawn: (name: string) => `The election is tied again, and the lot falls on ${name}.`,
  wolfChose: (wolf: string, prey: string) => `${wolf} wanted to attack ${prey}.`,
  turned: (name: string) => `${name} joins the wolves.`,
  disarmed: (names: string[]) => `Powerless from now on: ${list(names)}.`,

  sheriff: "Sheriff",
  banned: "No vote",
  group: (group: number) => `Group ${group}`,
  winner: "Winner",
  news: "News",
  story: "The whole story",
  noStory: "Nothing has happened yet.",
  over: "Game over",
  cancelled: { title: "The game was called off", reason: "Nobody wins." },
};
