import type { Timer } from "../../../protocol.gen.ts";
import type { Line } from "../../../tv/narration.ts";
import type { TallyProps } from "../../parts/Tally.tsx";
import type { Subject } from "../art/index.ts";

/** What the current step adds to a player's seat. */
export interface SeatMarks {
  /** Has voted, or is ready. */
  isDone?: boolean;
  note?: string;
}

/** What the middle of the circle shows. */
export interface Tableau {
  when?: string;
  title: string;
  hint?: string;
  portrait?: Subject;
  /** Several portraits, in place of one. */
  lineUp?: Subject[];
  /** Says what this step is, the first time that it comes. */
  explanation?: string;
  tally?: TallyProps;
  timer?: Timer;
  isNight?: boolean;
}

/** A line of the narrator's, with what is shown while it is said. */
export interface Reveal extends Omit<Line, "key"> {
  tableau: Tableau;
  /** Until this line, the circle shows this player alive. */
  kills?: number;
  /** Until this line, the circle hides this player's card. */
  unmasks?: number;
}

/** The step that the village is in, and the narrator's words as it opens. */
export interface Situation extends Tableau {
  opening?: Line;
}
