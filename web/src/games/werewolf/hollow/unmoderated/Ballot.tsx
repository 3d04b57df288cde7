import { t } from "../../../../messages/index.ts";
import type { Step } from "../../../../protocol.gen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Tally } from "../../Tally.tsx";
import { useChoice } from "../../useChoice.ts";
import { VillageGrid } from "../VillageGrid.tsx";
import { stepNotes } from "./notes.ts";
import { type Action, Turn } from "./Turn.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";

/** An election, a vote or a run-off. */
export function Ballot() {
  const game = useUnmoderated();
  const { view, step, square, me, secrets, options, online, nameOf, answer } = game;
  const choice = useChoice(step.tiles.filter((tile) => tile !== me?.position));
  const text = t.unmoderated.ballot;

  async function cast(candidate: number | null) {
    if (await answer([candidate])) choice.clear();
  }

  function main(): Action {
    const { selected } = choice, vote = secrets?.answer?.[0];
    if (selected !== null) {
      return {
        label: text.confirm(nameOf(selected)),
        run: () => cast(selected),
      };
    }
    if (vote === undefined) return { label: t.unmoderated.pick };
    return { label: vote === null ? text.abstained : text.cast(nameOf(vote)) };
  }

  const countsTwice = options.sheriffVotesTwice !== false &&
    square.players.some(({ sheriff }) => sheriff);
  return (
    <Turn
      title={titleOf(step)}
      hint={view.tieRules.map((rule) => text.ties[rule]).join(" ")}
      main={main()}
      beside={<Button disabled={!online} onClick={() => cast(null)}>{text.abstain}</Button>}
    >
      <VillageGrid choice={choice} noteOn={stepNotes(game)} />
      <p class="note">{text.mayChange} {countsTwice && text.sheriffTwice}</p>
      <Tally ballots={view.ballots} nameOf={nameOf} />
    </Turn>
  );
}

export function titleOf({ call, isRunOff }: Step) {
  const text = t.unmoderated.ballot;
  if (isRunOff) return text.runOff;
  if (call === "judge-vote") return text.judge;
  return call === "elect" ? text.elect : text.vote;
}
