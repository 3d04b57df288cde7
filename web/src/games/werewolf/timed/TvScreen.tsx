import { inTurn } from "../../../messages/inTurn.ts";
import { useRoom } from "../../../room/context.ts";
import { useClassic } from "../classic/useClassic.ts";
import { firstTimeLine } from "../news/FirstTimeNote.tsx";
import { useUnmoderated } from "./useTimed.ts";
import { type ShownSlide, useIntroduction } from "./introduction/useIntroduction.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { TimedGame } from "./model.ts";
import { ballotTitle, happening, progressOf } from "./wording.ts";
import { callBacks } from "./callBacks.ts";
import { night, type Situation } from "../tv/situation.ts";
import { Square } from "../tv/Square.tsx";
import { useShow } from "../tv/useShow.ts";
import { claimNotes, saidOn } from "../talk/speech.ts";

/** A timed game of Werewolf on the shared screen. */
export const TvScreen = () => <Square {...useScene()} />;

export function Voice() {
  const { game, situation } = useScene();
  useShow(game, situation);
  return null;
}

function useScene() {
  const { room } = useRoom();
  // The screen is mounted anew for each game, so it always calls the same hook.
  const useGame = room.game === "classic" ? useClassic : useUnmoderated;
  const game: TimedGame = useGame();
  const { step } = game;
  const slide = useIntroduction(game);
  // Where roles wake in turn, each restart of the timer would show how long a role took.
  const timer = step.kind === "night" && game.wakesRolesInTurn ? undefined : step.timer;
  const notes = { ...claimNotes(game), ...step.marks };
  const isTalk = step.kind === "discussion" || step.kind === "ballot";
  const speeches = isTalk ? saidOn(step.turn, game.log) : [];
  const marks = { done: step.answered, totals: step.tallies, notes };
  const situation = slide
    ? introducing(slide)
    : { ...situationOf(game, room.match!), timer, marks, speeches };
  return { game, situation };
}

function introducing({ number, progress, title, text, pictures }: ShownSlide): Situation {
  const opening = [{ key: `introduction/${number}`, text }];
  return { when: progress, title, explanation: text, lineUp: pictures, hour: "dusk", opening };
}

function situationOf(game: TimedGame, match: number): Situation {
  const { step } = game;
  const text = t.tv.werewolf, lines = t.narrator;
  const progress = progressOf(game), wording = step.turn + match - 2;

  const inPublic = (title: string, hint: string, ...said: string[]): Situation => {
    // An election before the first night is not part of that night.
    const when = step.phase === "day" ? t.werewolf.day(step.turn) : undefined;
    const explanation = firstTimeLine(step, game.log);
    const opening = (explanation ? [explanation] : said)
      .map((text, at) => ({ key: `step/${step.id}/${at}`, text }));
    return { when, title, hint, explanation, hour: "day", opening };
  };

  switch (step.kind) {
    case "deal": {
      const opening = [{ key: "deal", text: inTurn(lines.deal, match - 1), cue: "chime" } as const];
      const hint = t.werewolf.deal.progress(...progress);
      return { title: text.deal, hint, card: "cardBack", hour: "dusk", opening };
    }
    case "discussion": {
      const { title, progress: hint } = t.timed.discussion, memories = callBacks(game);
      const recalled = memories.length > 0 ? [inTurn(memories, wording)] : [];
      return inPublic(title, hint(...progress), ...recalled, inTurn(lines.discuss, wording));
    }
    case "ballot": {
      const line = inTurn(step.call === "elect" ? lines.elect : lines.vote, wording);
      const asked = inPublic(ballotTitle(step), text.voted(...progress), line);
      return { ...asked, totals: step.tallies, hour: "dusk", isVote: true };
    }
    case "choice":
      return inPublic(happening(game), t.timed.waitingHint, happening(game));
    case "burial": {
      const { title } = wordsFor("call:bury");
      return inPublic(title, t.night.hints.burial, title);
    }
    default: {
      const asleep = night(step.turn, match), hint = inTurn(lines.lookAtYourPhone, step.id);
      const thisStep = { key: `step/${step.id}`, text: `${step.name.replace(" ·", ",")}. ${hint}` };
      return { ...asleep, when: step.name, hint, opening: [...asleep.opening!, thisStep] };
    }
  }
}
