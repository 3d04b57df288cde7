import { t } from "../../../../messages/index.ts";
import { Aftermath, resultOf } from "../Ending.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";

/** A past game: its result and the whole story. */
export function Recap() {
  const { title, reason } = resultOf(useUnmoderated().square);
  return (
    <>
      <div class="centred">
        <h2>{title}</h2>
        <p class="note">{reason}</p>
      </div>
      <Aftermath>
        <Guesses />
      </Aftermath>
    </>
  );
}

export function Guesses() {
  const { view, nameOf } = useUnmoderated();
  const text = t.unmoderated.guess;
  const guesses = Object.entries(view.guesses);
  if (guesses.length === 0) return null;
  return (
    <section class="panel story">
      <h2>{text.title}</h2>
      {guesses.map(([ghost, suspects = []]) => (
        <p key={ghost}>{text.made(nameOf(Number(ghost)), suspects.map(nameOf))}</p>
      ))}
    </section>
  );
}
