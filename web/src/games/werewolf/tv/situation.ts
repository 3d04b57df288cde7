import { inTurn } from "../../../messages/inTurn.ts";
import type { Tally, Timer } from "../../../protocol.gen.ts";
import type { Line } from "../../../tv/narration.ts";
import type { Hour } from "../../../tv/Scenery.tsx";
import type { Subject } from "../art/index.ts";
import type { Speech } from "../knowledge/entries.ts";
import type { Villager } from "../knowledge/villagers.ts";
import { t } from "../messages/index.ts";
import type { Marks } from "../village/tiles.tsx";
import type { TimedLine } from "./calls.ts";

/** What the sky above the village shows. */
export interface Tableau {
  when?: string;
  title: string;
  hint?: string;
  card?: Subject;
  /** Several portraits, in place of a card. */
  lineUp?: Subject[];
  /** A player's figure, in place of a card. */
  hero?: Villager;
  /** Says what this step is, the first time that it comes. */
  explanation?: string;
  totals?: readonly Tally[];
}

/** The step that the village is in, and the narrator's words as it opens. */
export interface Situation extends Tableau {
  hour: Hour;
  isVote?: boolean;
  timer?: Timer;
  marks?: Marks;
  opening?: Line[];
  /** While eyes are closed, these are spoken by the clock, and nothing else is. */
  call?: TimedLine[];
  /** What the players have said in today's discussion. */
  speeches?: Speech[];
}

/** The same from dusk to dawn, whoever is awake. */
export function night(turn: number, match: number): Situation {
  const { night: title, nightHint: hint } = t.werewolf.tv;
  const text = inTurn(t.narrator.nightfall, turn + match - 2);
  const opening = [{ key: `night/${turn}`, text, cue: "night" } as const];
  return { when: t.werewolf.night(turn), title, hint, hour: "night", opening };
}
