import type { GameMasterView } from "../../../protocol.gen.ts";
import { t } from "../messages/index.ts";
import type { Marks } from "../village/tiles.tsx";

/** The accused, and whoever has the floor. */
export const marksOf = ({ accused, speaker }: GameMasterView): Marks => ({
  lit: speaker === null ? accused : [speaker],
  notes: Object.fromEntries(accused.map((position) => [position, t.trials.accused])),
});
