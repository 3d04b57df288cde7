import { t } from "../../../../messages/index.ts";
import type { Situation } from "../../tv/model.ts";
import { deal, night } from "../../tv/reveals.ts";
import { titleOf } from "../unmoderated/Ballot.tsx";
import { type Unmoderated, useUnmoderated } from "../unmoderated/useUnmoderated.ts";
import { happening } from "../unmoderated/Waiting.tsx";
import { timeOf } from "../useHollow.ts";
import { HollowSquare } from "./HollowSquare.tsx";

export function TvScreen() {
  const game = useUnmoderated();
  const { timer, answered, ballots, ravenMarked } = game.view;
  function marksOn(position: number) {
    const votes = ballots.filter(({ candidate }) => candidate === position).length;
    const raven = ravenMarked.includes(position) ? t.unmoderated.ballot.raven : undefined;
    return { isDone: answered.includes(position), note: votes ? t.werewolf.votes(votes) : raven };
  }
  return <HollowSquare situation={{ ...situationOf(game), timer }} marksOn={marksOn} />;
}

function situationOf(game: Unmoderated): Situation {
  const { view: { promptId, answered, ballots }, step, square, nameOf } = game;
  const text = t.unmoderated;
  const { discussLine, voteLine, electLine, voted } = t.tv.werewolf;
  const progress = [answered.length, step.asked.length] as const;
  const inPublic = (title: string, hint: string, line: string): Situation => {
    // An election before the first night is not part of that night.
    const when = square.phase === "day" ? timeOf(square) : undefined;
    return { when, title, hint, opening: { key: `step/${promptId}`, text: line } };
  };
  switch (step.kind) {
    case "reveal":
      return deal(text.reveal.progress(...progress));
    case "discussion":
      return inPublic(text.discussion.title, t.classic.discuss.progress(...progress), discussLine);
    case "ballot": {
      const line = step.call === "elect" ? electLine : voteLine;
      return { ...inPublic(titleOf(step), voted(...progress), line), tally: { ballots, nameOf } };
    }
    case "choice":
      return inPublic(happening(game), text.waitingHint, happening(game));
    case "burial":
      return inPublic(text.night.burial, text.night.hint, text.night.burial);
    default:
      return night(square.turn);
  }
}
