import type { GuessWolves } from "../../../protocol.gen.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useSelection } from "../../parts/useSelection.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import "./Guess.css";
import "../news/History.css";

/** A dead player's guess at the wolves: a selection and its button, given a `guess`. */
export function useGuess(
  { players }: WerewolfGame,
  guess: number[] | null,
  send: (move: GuessWolves) => unknown,
) {
  const suspects = players.filter(({ position, alive }) => alive || guess?.includes(position));
  const selection = useSelection(suspects.map(({ position }) => position), null, guess ?? []);
  const { deadHint, deadMayStillWin } = t.werewolf;
  if (!guess) return { hint: `${deadHint} ${deadMayStillWin}` };

  const { selected } = selection;
  const text = t.story.guess;
  const isSaved = selected.length === guess.length && guess.every((p) => selected.includes(p));
  const main = isSaved
    ? { label: selected.length ? text.saved : t.story.pickSuspects }
    : { label: text.save, run: () => send({ type: "guess-wolves", players: selected }) };
  return { selection, main, hint: `${deadHint} ${text.invitation}` };
}

/** Who guessed what, and how well. */
export function Guesses({ game: { guesses, square, nameOf } }: { game: WerewolfGame }) {
  const text = t.story.guess, wolves = square?.wolves;
  const made = Object.entries(guesses).filter(([, suspects]) => suspects?.length);
  if (made.length === 0 || !wolves) return null;
  return (
    <section class="panel story">
      <h2>{text.title}</h2>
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
