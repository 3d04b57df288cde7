import type { Subject } from "./werewolf/art/index.ts";
import type { TallyProps } from "./werewolf/Tally.tsx";

/** One step in the telling of a finished game, such as a night or a vote. It fits one screen. */
export interface Chapter {
  title: string;
  lines: string[];
  time: "night" | "day";
  portraits?: Subject[];
  tally?: TallyProps;
}

const MOST_LINES = 6;
const MOST_PORTRAITS = 4;

/** Drops the chapters in which nothing happened, and spreads the long ones over several. */
export function paginate(chapters: Chapter[]): Chapter[] {
  return chapters.flatMap(({ lines, portraits, tally, ...heading }) => {
    const pages = Math.ceil(lines.length / MOST_LINES);
    const length = Math.ceil(lines.length / pages);
    return Array.from({ length: pages }, (_, page) => ({
      ...heading,
      lines: lines.slice(page * length, (page + 1) * length),
      portraits: [...new Set(portraits)].slice(0, MOST_PORTRAITS),
      tally: page === 0 ? tally : undefined,
    }));
  });
}
