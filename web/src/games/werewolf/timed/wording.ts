import type { Step, TimedView } from "../../../protocol.gen.ts";
import { timeOf } from "../knowledge/entries.ts";
import { t, wordsFor } from "../messages/index.ts";
import { topicName } from "../messages/roleWords.ts";
import type { TimedGame } from "./useTimed.ts";

export function ballotTitle({ call, isRunOff }: Step) {
  const text = t.timed.ballot;
  if (isRunOff) return text.runOff;
  if (call === "judge-vote") return t.roles["stuttering-judge"].newVote;
  return call === "elect" ? text.elect : text.vote;
}

/** Stands above the title, as in "Night 2 · Step 1 of 3". */
export function stepName({ step, square }: TimedView) {
  if (step.kind === "reveal") return t.werewolf.deal.when;
  const isBeforeFirstNight = (step.kind === "ballot" || step.kind === "candidacy") &&
    square.phase === "night" &&
    square.turn === 1;
  if (isBeforeFirstNight) return t.master.deal.when;
  const time = timeOf(square);
  return step.beats && !step.called ? t.timed.when(time, step.beat, step.beats) : time;
}

/** What the others are doing, for someone who has no part in it. */
export function happening({ step, nameOf }: TimedGame) {
  const text = t.timed;
  if (step.kind === "choice") {
    return wordsFor(`choice:${step.call!}`)!.waiting(step.asked.map(nameOf));
  }
  if (step.floor) {
    return t.trials.speech[step.floor.purpose](
      nameOf(step.floor.speaker),
      nameOf(step.floor.accused),
    );
  }
  if (step.kind === "candidacy") return t.trials.candidacy.title;
  if (step.kind === "ballot") return text.ballot.underWay;
  if (step.kind === "discussion") return text.discussion.underWay;
  if (step.called) return text.called(topicName(step.called.who));
  return step.beats ? text.asleep : "";
}

/** Who is accused, or else how somebody comes to be. Nothing without trials. */
export function stateOfTheTrial({ view: { trial }, nameOf }: TimedGame) {
  if (!trial) return;
  return trial.accused.length > 0
    ? t.trials.soFar(trial.accused.map(nameOf))
    : t.trials.advice(trial.nominationsNeeded === 1);
}

/** How many have answered, and of how many. Nobody waits for bots, so they do not count. */
export function progressOf({ view, players }: TimedGame) {
  const people = (positions: number[]) => positions.filter((at) => !players[at]!.isBot).length;
  return [people(view.answered), people(view.step.asked)] as const;
}
