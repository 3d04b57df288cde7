import type { TileNote } from "../../../ui/Tile.tsx";
import type { TallyProps } from "../../parts/Tally.tsx";
import { describeExtras } from "../knowledge/extraVotes.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { Step, TimedGame } from "./model.ts";
import { claimNotes } from "../talk/speech.ts";

export function ballotTitle({ call, isRunOff }: Step) {
  const text = t.timed.ballot;
  if (isRunOff) return text.runOff;
  if (call === "judge-vote") return t.roles["stuttering-judge"].newVote;
  return call === "elect" ? text.elect : text.vote;
}

/** What the others are doing, for someone who has no part in it. */
export function happening({ step, nameOf }: TimedGame) {
  const text = t.timed;
  if (step.kind === "choice") {
    return wordsFor(`choice:${step.call!}`)!.waiting(step.asked.map(nameOf));
  }
  if (step.kind === "ballot") return text.ballot.underWay;
  if (step.kind === "discussion") return text.discussion.underWay;
  return step.kind === "night" ? text.asleep : "";
}

export function runningTally({ step, nameOf }: TimedGame): TallyProps {
  const { ballots, tallies, extraVotes } = step;
  return { ballots, totals: tallies, extrasOf: describeExtras(extraVotes), nameOf };
}

/** The open votes against a player, if there are any. */
export function votesAgainst(position: number, { tallies }: Step) {
  const votes = tallies.find(({ candidate }) => candidate === position)?.votes;
  return votes ? t.parts.votes(votes) : undefined;
}

/** What this step adds to each player's tile. */
export function stepNotes(game: TimedGame) {
  const { step } = game, claims = claimNotes(game);
  const done = step.kind === "ballot" ? t.timed.ballot.voted : t.lobby.ready;
  return (position: number) => {
    const tied = step.tied.includes(position) ? t.timed.ballot.tied : undefined;
    const notes = [step.marks[position], tied, votesAgainst(position, step)]
      .flatMap((text): TileNote[] => text ? [{ text, tone: "danger" }] : []);
    if (claims[position]) notes.push({ text: claims[position] });
    if (step.answered.includes(position)) notes.push({ text: done, icon: "check", tone: "good" });
    return notes;
  };
}

/** How many have answered, and of how many. Nobody waits for bots, so they do not count. */
export function progressOf({ step, players }: TimedGame) {
  const people = (positions: number[]) => positions.filter((at) => !players[at]!.isBot).length;
  return [people(step.answered), people(step.asked)] as const;
}
