import { type Action, confirming } from "./Action.tsx";
import { t } from "./messages/index.ts";
import { useSelection } from "./useSelection.ts";

interface BallotOptions {
  candidates: readonly number[];
  /** The vote that the server holds: null for an abstention, undefined before any. */
  vote: number | null | undefined;
  nameOf: (position: number) => string;
  /** Resolves to whether the server accepted the vote. */
  send: (candidate: number | null) => Promise<boolean>;
}

/** A vote for one player that can be changed: the selection for the grid, and the two buttons. */
export function useBallot({ candidates, vote, nameOf, send }: BallotOptions) {
  const selection = useSelection(candidates);
  const [selected] = selection.selected;
  const text = t.parts.ballot;

  async function cast(candidate: number | null) {
    if (await send(candidate)) selection.clear();
  }

  const main: Action = selected === undefined && vote !== undefined
    ? { label: vote === null ? text.abstained : text.cast(nameOf(vote)) }
    : confirming(selected, (candidate) => ({
      label: text.confirm(nameOf(candidate)),
      run: () => cast(candidate),
    }));
  return { selection, main, abstain: { label: text.abstain, run: () => cast(null) } };
}
