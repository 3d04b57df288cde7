import { useSignal } from "@preact/signals";
import type { GuessWolves } from "../../../protocol.gen.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { selectionIn } from "../../parts/useSelection.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import "./Guess.css";
import "../news/History.css";

/** A dead player's guess at the wolves, given a `guess`. Each tap is saved at once. */
export function useGuess(
  { players }: WerewolfGame,
  guess: number[] | null,
  send: (move: GuessWolves) => unknown,
) {
  const suspects = players.filter(({ position, alive }) => alive || guess?.includes(position));
  const picked = useSignal(guess ?? []);
  const selection = selectionIn(picked, suspects.map(({ position }) => position), null);
  const { deadHint, deadMayStillWin } = t.werewolf;
  if (!guess) return { hint: `${deadHint} ${deadMayStillWin}` };

  function tap(suspect: number) {
    selection.tap(suspect);
    send({ type: "guess-wolves", players: picked.value });
  }

  return { picking: { ...selection, tap }, hint: t.story.guess.invitation };
}

/** Who guessed what, and how well. */
export function Guesses(
  { game: { guesses, ghostScores, square, nameOf } }: { game: WerewolfGame },
) {
  const text = t.story.guess, wolves = square?.wolves;
  const made = Object.entries(guesses).filter(([, suspects]) => suspects?.length);
  if (made.length + ghostScores.length === 0 || !wolves) return null;
  return (
    <section class="panel story">
      <h2>{text.title}</h2>
      {ghostScores.map(({ player, points, votesRight, votesPredicted }) => (
        <p key={player}>
          {text.score(nameOf(player), t.season.points(points), votesRight, votesPredicted)}
        </p>
      ))}
      {made.map(([ghost, suspects = []]) => {
        const found = suspects.filter((suspect) => wolves.includes(suspect));
        return (
          <div key={ghost}>
            <p>{text.made(nameOf(Number(ghost)), suspects.map(nameOf))}</p>
            <p class="row note guess-result" data-right={found.length > 0}>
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
