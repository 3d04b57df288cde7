import { type Entry, reportsIn } from "../knowledge/entries.ts";
import { wordsFor } from "../messages/index.ts";
import { firstTimeTopic, type PublicStep } from "./firstTime.ts";

/** Says what a step is, unless the village has already been through one like it. */
export function firstTimeLine(step: PublicStep, log: Entry[]) {
  const topic = firstTimeTopic(step, reportsIn(log).flatMap(({ call }) => call ?? []));
  return topic && wordsFor(`first:${topic}`);
}
