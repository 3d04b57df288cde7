import { t } from "../../messages/index.ts";
import type { GuessWolves } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Player } from "./PlayerGrid.tsx";
import { Portrait } from "./Portrait.tsx";
import { useSelection } from "./useSelection.ts";

/** A dead player's guess at the wolves: the grid's choice and its button, if there is a `guess`. */
export function useGuess(
  players: readonly Player[],
  guess: number[] | null,
  send: (move: GuessWolves) => unknown,
) {
  const suspects = players.filter(({ position, alive }) => alive || guess?.includes(position));
  const choice = useSelection(suspects.map(({ position }) => position), null, guess ?? []);
  if (!guess) return {};

  const { selected } = choice;
  const text = t.unmoderated.guess;
  const isSaved = selected.length === guess.length && guess.every((p) => selected.includes(p));
  const main = isSaved
    ? { label: selected.length ? text.saved : t.story.pickSuspects }
    : { label: text.save, run: () => send({ type: "guess-wolves", players: selected }) };
  return { choice, main };
}

export function GhostBanner({ mayGuess }: { mayGuess: boolean }) {
  return (
    <div class="panel banner">
      <Portrait of="ghost" size="medium" />
      <p class="note">{mayGuess ? t.unmoderated.guess.invitation : t.werewolf.deadMayStillWin}</p>
    </div>
  );
}

interface GuessesProps {
  guesses: Partial<Record<number, number[]>>;
  wolves: readonly number[];
  nameOf: (position: number) => string;
}

/** Who guessed what, and how well. */
export function Guesses({ guesses, wolves, nameOf }: GuessesProps) {
  const text = t.unmoderated.guess;
  const made = Object.entries(guesses).filter(([, suspects]) => suspects?.length);
  if (made.length === 0) return null;
  return (
    <section class="panel story">
      <h2>{text.title}</h2>
      {made.map(([ghost, suspects = []]) => {
        const found = suspects.filter((suspect) => wolves.includes(suspect));
        return (
          <div key={ghost}>
            <p>{text.made(nameOf(Number(ghost)), suspects.map(nameOf))}</p>
            <p class="row guess-result" data-right={found.length > 0}>
              <Icon name={found.length > 0 ? "check" : "close"} />
              {found.length === suspects.length
                ? t.story.allRight
                : t.story.rightAbout(found.map(nameOf))}
            </p>
          </div>
        );
      })}
    </section>
  );
}
