import type { Logged, Tally } from "../../../protocol.gen.ts";
import type { Entry, NameOf } from "./entries.ts";
import { t } from "../messages/index.ts";

/** More names than this are no hunch, and too many to read aloud. */
const MOST_NAMED = 3;

/** Adds the village's hunch to each morning's news. */
export function withHunches(entries: Entry[], log: readonly Logged[], nameOf: NameOf): Entry[] {
  const hunches = log.flatMap(({ at, event }) =>
    event.type === "hunch-heard" ? { at, ...event } : []
  );
  return entries.map((entry) => {
    if (entry.type !== "report" || entry.occasion !== "dawn") return entry;
    const hunch = hunches.find(({ at }) => at === entry.at);
    if (!hunch) return entry;
    const living = hunch.tallies.filter(({ candidate }) =>
      !entry.deaths.some(({ player }) => player === candidate)
    );
    return { ...entry, remarks: [...entry.remarks, ...linesOf(living, nameOf)] };
  });
}

/** Who was suspected most, and who next, if more than one player said so. */
function linesOf(tallies: Tally[], nameOf: NameOf) {
  const text = t.night.hunch;
  const [most, next = 0] = new Set(tallies.map(({ votes }) => votes));
  if (most === undefined) return [text.nobody];
  const named = (count: number) =>
    tallies.filter(({ votes }) => votes === count).map(({ candidate }) => nameOf(candidate));
  if (named(most).length > MOST_NAMED) return [text.split];
  const hasRunnersUp = next > 1 && named(next).length <= MOST_NAMED;
  return [text.most(named(most), most), ...hasRunnersUp ? [text.next(named(next), next)] : []];
}
