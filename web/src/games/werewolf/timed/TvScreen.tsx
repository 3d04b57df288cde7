import { inTurn } from "../../../messages/inTurn.ts";
import { useRoom } from "../../../room/context.ts";
import { caption, type Line } from "../../../tv/narration.ts";
import { wordsFor } from "../messages/index.ts";
import { firstTimeLine } from "../news/firstTimeLine.ts";
import { saidOn } from "../talk/speech.ts";
import { linesOfACall, type TimedLine } from "../tv/calls.ts";
import { t } from "../tv/messages/index.ts";
import { night, type Situation } from "../tv/situation.ts";
import { Square } from "../tv/Square.tsx";
import { useShow } from "../tv/useShow.ts";
import { callBacks } from "./callBacks.ts";
import { pagesOf } from "./introduction/pages.ts";
import { marksOf } from "./marks.ts";
import { CLOSING_EYES_MS, isCallInTheDark } from "./night/closedEyes.ts";
import { type TimedGame, useTimed } from "./useTimed.ts";
import { ballotTitle, happening, progressOf, stateOfTheTrial, stepName } from "./wording.ts";

/** A timed game of Werewolf on the shared screen. */
export const TvScreen = () => <Square {...useScene()} />;

export function Voice() {
  const { game, situation } = useScene();
  useShow(game, situation);
  return null;
}

function useScene() {
  const { room } = useRoom();
  const game = useTimed(), { view, step } = game, { timer } = view;
  const isTalk = ["discussion", "speech", "ballot"].includes(step.kind);
  const speeches = isTalk ? saidOn(view.square.turn, game.log) : [];
  const marks = marksOf(game);
  const situation = { ...situationOf(game, room.match!), timer, marks, speeches };
  // On a call the hand is on the same screen, and its reader turns the pages.
  const isIntroducing = view.introduction?.timer.length && !room.onACall;
  return { game, situation: isIntroducing ? introducing(game, situation) : situation };
}

/** The narrator reads the pages before the deal's own line, and the screen follows the narrator. */
function introducing(game: TimedGame, deal: Situation): Situation {
  const pages = pagesOf(game);
  const lines = pages.map(({ topic, title, text }, at) => ({
    key: `introduction/${at}`,
    text: topic === "basics" ? text : t.werewolf.labelled(title, text),
  }));
  const opening = [...lines, ...deal.opening!];
  const at = lines.findIndex(({ text }) => text === caption.value), page = pages[at];
  if (!page) return { ...deal, opening };
  const when = t.introduction.progress(at + 1, pages.length);
  const { title, text: explanation, pictures: lineUp } = page;
  return { when, title, explanation, lineUp, hour: "dusk", opening };
}

/**
 * Eyes close first, if the server has left time for that: a call that follows on from the last one
 * starts at once. A pause has no lines.
 */
function callOf({ view: { timer, square, promptId: wording }, step }: TimedGame, nightfall: Line) {
  const { endsAt, length } = timer;
  if (endsAt === null) return [];
  const startsAt = endsAt - length!, closeEyes = inTurn(t.calling.closeEyes, wording);
  const closing: TimedLine = {
    ...step.beat === 1
      ? { ...nightfall, text: `${nightfall.text} ${closeEyes}` }
      : { text: closeEyes },
    key: `call/${wording}/close`,
    at: startsAt - CLOSING_EYES_MS,
  };
  return [closing, ...linesOfACall({ who: step.called!.who, startsAt, endsAt, wording }, square)];
}

function situationOf(game: TimedGame, match: number): Situation {
  const { view, step } = game;
  const text = t.werewolf.tv, lines = t.narrator;
  const progress = progressOf(game), wording = view.square.turn + match - 2;

  const inPublic = (title: string, hint: string, ...said: string[]): Situation => {
    // An election before the first night is not part of that night.
    const when = view.square.phase === "day" ? t.werewolf.day(view.square.turn) : undefined;
    const explanation = step.floor || view.trial ? undefined : firstTimeLine(step, game.log);
    const opening = (explanation ? [explanation] : said)
      .map((text, at) => ({
        key: `step/${view.promptId}/${at}`,
        text,
        isShown: text === explanation,
      }));
    return { when, title, hint, explanation, hour: "day", opening };
  };

  switch (step.kind) {
    case "reveal": {
      const opening = [{ key: "deal", text: inTurn(lines.deal, match - 1), cue: "chime" } as const];
      const hint = t.werewolf.deal.progress(...progress);
      return { title: text.deal, hint, card: "cardBack", hour: "dusk", opening };
    }
    case "discussion": {
      const { title, progress: hint } = t.timed.discussion, memories = callBacks(game);
      const recalled = memories.length > 0 ? [inTurn(memories, wording)] : [];
      const talk = inPublic(title, hint(...progress), ...recalled, inTurn(lines.discuss, wording));
      if (!view.trial) return talk;
      // After a trial's speeches, the discussion goes on without another introduction.
      const opening = talk.opening!.map((line, at) => ({
        ...line,
        key: `day/${view.square.turn}/${at}`,
      }));
      // One that accuses is told by the speeches.
      const { accused } = view.trial, latest = view.trial.nominations.slice(-1);
      const nominations = latest.filter(({ candidate }) => !accused.includes(candidate)).map((
        { voter, candidate },
      ) => ({
        key: `nomination/${view.square.turn}/${voter}/${candidate}`,
        text: t.trials.nominated(game.nameOf(voter), game.nameOf(candidate)),
      }));
      return {
        ...talk,
        explanation: stateOfTheTrial(game),
        opening: [...opening, ...nominations],
      };
    }
    case "speech": {
      const hint = view.votesToSpare ? t.trials.votesToSpare(view.votesToSpare) : t.trials.listen;
      const speech = inPublic(happening(game), hint, `${happening(game)}.`);
      return { ...speech, hero: game.players[step.floor!.speaker], hour: "dusk" };
    }
    case "candidacy":
      return inPublic(happening(game), t.trials.candidacy.hint, happening(game));
    case "ballot": {
      const line = inTurn(step.call === "elect" ? lines.elect : lines.vote, wording);
      const asked = inPublic(ballotTitle(step), text.voted(...progress), line);
      const explanation = step.isAmongTheAccused ? t.trials.voteHint : asked.explanation;
      const hint = view.votesToSpare
        ? `${asked.hint} · ${t.trials.votesToSpare(view.votesToSpare)}`
        : asked.hint;
      return { ...asked, explanation, hint, totals: view.tallies, hour: "dusk", isVote: true };
    }
    case "choice":
      return inPublic(happening(game), t.timed.waitingHint, happening(game));
    case "burial": {
      const { title } = wordsFor("call:bury");
      return inPublic(title, t.night.hints.burial, title);
    }
    default: {
      const asleep = night(view.square.turn, match);
      if (isCallInTheDark(game)) {
        const hint = view.timer.paused === "narrator" ? t.night.eyes.untilBack : happening(game);
        return { ...asleep, hint, opening: [], call: callOf(game, asleep.opening![0]!) };
      }
      const { onACall } = game.settings;
      const saying = (text: string) => [...asleep.opening!, { key: `step/${view.promptId}`, text }];
      if (step.called) {
        const hint = happening(game);
        return { ...asleep, hint, opening: onACall ? saying(hint) : asleep.opening };
      }
      const when = stepName(view);
      const onScreen = step.kind === "beat" ? lines.questionOnScreen : lines.lookAtYourScreen;
      const hint = onACall ? onScreen : inTurn(lines.lookAtYourPhone, view.promptId);
      return { ...asleep, when, hint, opening: saying(`${when.replace(" ·", ",")}. ${hint}`) };
    }
  }
}
