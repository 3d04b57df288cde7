import { explain, t } from "../../../../messages/index.ts";
import type { Problem } from "../../../../protocol.gen.ts";
import { clueOf } from "../sentences.ts";
import { tasksOf, tileName } from "./tasks.ts";
import { type Unmoderated, useUnmoderated } from "./useUnmoderated.ts";

/** What is under the cover in a beat: every pick at once, so that one peek is enough. */
export function TaskCard({ round, refusal }: { round: number; refusal: Problem | null }) {
  const game = useUnmoderated();
  const text = t.unmoderated.cover;
  const tasks = tasksOf(game);
  const answer = game.secrets?.answer?.map((tile) => tileName(game, tile));
  return (
    <>
      <ol class="secret-tasks">
        {tasks.map(({ title, detail, options }, index) => (
          <li key={index}>
            {tasks.length > 1 && (
              <span class="eyebrow">{(index === round ? text.current : text.pick)(index + 1)}</span>
            )}
            <h2>{title}</h2>
            <p>{detail}</p>
            <p>
              <strong>{options}</strong>
            </p>
          </li>
        ))}
      </ol>
      <ul class="role-card-secrets">
        {refusal && <li>{reasonFor(refusal)}</li>}
        {newLove(game).map((line) => <li key={line}>{line}</li>)}
        <li>{packLine(game) ?? text.advice}</li>
        <li>{answer ? text.answer(answer) : text.noAnswer}</li>
      </ul>
    </>
  );
}

function reasonFor(refusal: Problem) {
  if (refusal.code === "not-allowed") return t.unmoderated.cover.notAllowed;
  return refusal.code === "targets-required" ? t.unmoderated.cover.required : explain(refusal);
}

/** Lovers meet before the hunt, so that neither harms the other unawares. */
function newLove({ me, square, nameOf }: Unmoderated) {
  const clues = me!.clues.filter(({ topic, turn }) => topic === "lover" && turn === square.turn);
  return clues.map((clue) => clueOf(clue, nameOf));
}

function packLine({ secrets, nameOf }: Unmoderated) {
  if (secrets?.questions[0]?.ask !== "hunt") return null;
  const text = t.unmoderated.cover;
  const marks = secrets.packMarks.map((mark) =>
    text.mark(nameOf(mark.voter), nameOf(mark.candidate))
  );
  return marks.length ? text.marks(marks) : text.noMarks;
}
