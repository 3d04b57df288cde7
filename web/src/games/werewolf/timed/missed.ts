import type { MissedTurn } from "../../../protocol.gen.ts";
import { t } from "../messages/index.ts";

/** The line, if any, that tells a player under the cover of a turn that they missed. */
export function missedLines(missed: MissedTurn | null | undefined) {
  return missed ? [t.timed.missedTurn(t.werewolf[missed.phase](missed.turn))] : [];
}
