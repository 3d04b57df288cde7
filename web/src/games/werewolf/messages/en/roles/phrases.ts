import { list, plural } from "../../../../../messages/en/grammar.ts";
import type { CallText, Facts, Sentence } from "../../roleEntry.ts";

export const VILLAGE_GOAL = "You win when the last werewolf is dead.";

export const SHOULDERS = "Walk round the table and tap them on the shoulder first.";

export const secret = (title: string, who: string, task: string, note?: string): CallText => ({
  title,
  say: `${who}, wake up. ${task}`,
  sleep: `${who}, go back to sleep.`,
  note,
  onACall: {
    say: `${who}, wake up. Write to the game master in private.`,
    note: note === SHOULDERS ? "Tell each of them in a private message first." : note,
  },
});

export const task = (title: string, detail: string) => () => ({ title, detail });

export const camp = ({ side }: Facts) => side === "werewolves" ? "the wolves" : "the village";

export const anyone = (names: string[]) => list(names) || "nobody";

export const cardTaken: Sentence = (facts) =>
  `${list(facts.actors)} ${facts.role ? `became ${facts.identity}` : "took no card"}.`;

export const interval = (nights: number) =>
  nights ? plural(nights, { one: "Every night", other: "Every # nights" }) : "First night only";
