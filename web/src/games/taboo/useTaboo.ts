import { explain } from "../../messages/index.ts";
import type { Pause } from "../../protocol.gen.ts";
import { type MoveOf, useGame } from "../../room/useGame.ts";
import { toast } from "../../ui/Toast.tsx";
import { t } from "./messages/index.ts";
import { teamName } from "./teams.tsx";

/** Refusals of a tap that came too late. They are not shown, since the screen has moved on. */
const OVERTAKEN = new Set([
  "stale-prompt",
  "game-over",
  "already-ready",
  "buzz-open",
  "cannot-buzz",
  "no-such-buzz",
  "paused",
  "not-paused",
]);

/** The game of Taboo on the table, as this player sees it. */
export function useTaboo() {
  const game = useGame<"taboo">(), view = game.view!;
  const { room, settings, you, isHost, online, seat } = game;
  const hasNames = !(settings.onePhone && settings.justTeams);
  const nameOf = (id: number) => seat(id)?.name ?? t.taboo.stranger;
  const giver = hasNames ? nameOf(view.giver) : t.taboo.someoneOf(teamName(view.team));
  return {
    view,
    me: view.me,
    you,
    isHost,
    online,
    settings,
    hasNames,
    /** Whether this phone may pause, resume and correct cards. */
    hasControls: isHost || (view.me !== null && !settings.hostControls),
    /** The fields by which a move names the card in play. */
    onCard: { turn: view.turn, word: view.word },
    giver,
    /** Tells whoever holds this phone to pass it to the giver. */
    handOver: hasNames
      ? t.taboo.offer.handTo(giver)
      : t.taboo.offer.handToTeam(teamName(view.team)),
    /** The giver uses another program, which may show neither a buzz nor a pause. */
    isGiverElsewhere: room.origin === "bari" && seat(view.giver)?.hasPhone === false,
    nameOf,
    reasonFor({ by, isAutomatic }: Pause) {
      const text = t.taboo.pause;
      if (!isAutomatic) return text.by(nameOf(by));
      const isLent = hasNames && by !== view.giver;
      return isLent ? text.lentAway(giver, nameOf(by)) : text.away(nameOf(by));
    },
    async play(move: MoveOf<"taboo">) {
      const problem = await game.moveQuietly(move);
      if (problem && !OVERTAKEN.has(problem.code)) toast(explain(problem));
    },
  };
}
