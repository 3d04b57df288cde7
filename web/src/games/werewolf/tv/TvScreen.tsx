import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { useClassic } from "../classic/useClassic.ts";
import { useUnmoderated } from "../hollow/unmoderated/useUnmoderated.ts";
import { firstTimeLine } from "../FirstTimeNote.tsx";
import { type ShownSlide, useIntroduction } from "../introduction/useIntroduction.ts";
import type { TimedGame } from "../timed/model.ts";
import {
  ballotTitle,
  happening,
  progressOf,
  runningTally,
  votesAgainst,
} from "../timed/wording.ts";
import type { Situation } from "./model.ts";
import { night } from "./reveals.ts";
import { Square } from "./Square.tsx";

/** A timed game of Werewolf on the shared screen. */
export function TvScreen() {
  // The screen is mounted anew for each game, so it always calls the same hook.
  const useGame = useRoom().room.game === "classic" ? useClassic : useUnmoderated;
  const game: TimedGame = useGame();
  const { step } = game;
  const slide = useIntroduction(game);
  // Where roles wake in turn, each restart of the timer would show how long a role took.
  const timer = step.kind === "night" && game.wakesRolesInTurn ? undefined : step.timer;
  const marksOn = (position: number) => ({
    isDone: step.answered.includes(position),
    note: votesAgainst(position, step) ?? step.marks[position],
  });
  const situation = slide ? introducing(slide) : { ...situationOf(game), timer };
  return <Square game={game} situation={situation} marksOn={marksOn} />;
}

function introducing({ number, progress, title, text, pictures }: ShownSlide): Situation {
  const opening = { key: `introduction/${number}`, text };
  return { when: progress, title, hint: text, lineUp: pictures, opening };
}

function situationOf(game: TimedGame): Situation {
  const { step } = game;
  const text = t.tv.werewolf;
  const progress = progressOf(game);
  const inPublic = (title: string, hint: string, line: string): Situation => {
    // An election before the first night is not part of that night.
    const when = step.phase === "day" ? t.werewolf.day(step.turn) : undefined;
    const explanation = firstTimeLine(step, game.log);
    const opening = { key: `step/${step.id}`, text: explanation ?? line };
    return { when, title, hint, explanation, opening };
  };
  switch (step.kind) {
    case "deal": {
      const opening = { key: "deal", text: text.dealLine, cue: "chime" } as const;
      const hint = t.werewolf.deal.progress(...progress);
      return { title: text.deal, hint, portrait: "cardBack", opening };
    }
    case "discussion": {
      const { discussion } = t.timed;
      return inPublic(discussion.title, discussion.progress(...progress), text.discussLine);
    }
    case "ballot": {
      const line = step.call === "elect" ? text.electLine : text.voteLine;
      const tally = step.tallies.length > 0 ? runningTally(game) : undefined;
      return { ...inPublic(ballotTitle(step), text.voted(...progress), line), tally };
    }
    case "choice":
      return inPublic(happening(game), t.timed.waitingHint, happening(game));
    case "burial": {
      const { title } = t.master.calls.bury;
      return inPublic(title, t.night.hints.burial, title);
    }
    default:
      return night(step.turn);
  }
}
