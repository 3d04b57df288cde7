import { t } from "../../../../messages/index.ts";
import { Tally } from "../../Tally.tsx";
import { LatestNews } from "../LatestNews.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import { stepNotes } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { type Unmoderated, useUnmoderated } from "./useUnmoderated.ts";

/** For watchers, for those without a vote, and while one player makes a choice. */
export function Waiting() {
  const game = useUnmoderated();
  return (
    <Turn {...headline(game)}>
      <VillageGrid noteOn={stepNotes(game)} />
      <Tally ballots={game.view.ballots} nameOf={game.nameOf} />
      <LatestNews />
    </Turn>
  );
}

function headline(game: Unmoderated) {
  const text = t.unmoderated;
  if (game.step.kind === "choice") return { title: happening(game), hint: text.waitingHint };
  if (game.me) return { title: text.ballot.noVote, hint: happening(game) };
  return { title: t.werewolf.watching, hint: `${happening(game)} ${t.werewolf.watchingHint}` };
}

/** What the others are doing, for someone who has no part in it. */
export function happening({ step, nameOf }: Unmoderated) {
  const text = t.unmoderated;
  if (step.kind === "choice") return text.choices[step.call!]!.waiting(step.asked.map(nameOf));
  if (step.kind === "ballot") return text.ballot.underWay;
  if (step.kind === "discussion") return text.discussion.underWay;
  return step.beats ? text.asleep : "";
}
