import { explain, t } from "../../../../messages/index.ts";
import type { Problem } from "../../../../protocol.gen.ts";
import { SecretLines } from "../../../parts/Cover.tsx";
import { clueOf } from "../sentences.ts";
import { tasksOf, tileName } from "./tasks.ts";
import type { Unmoderated } from "./useUnmoderated.ts";

interface TaskCardProps {
  game: Unmoderated;
  round: number;
  refusal: Problem | null;
}

/** What is under the cover in a beat: every pick at once, so that one peek is enough. */
export function TaskCard({ game, round, refusal }: TaskCardProps) {
  const text = t.unmoderated.cover;
  const tasks = tasksOf(game);
  const answer = game.prompt?.answer?.map((tile) => tileName(game, tile));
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
      <SecretLines
        lines={[
          ...refusal ? [reasonFor(refusal)] : [],
          ...newLove(game),
          packLine(game) ?? text.advice,
          answer ? text.answer(answer) : text.noAnswer,
        ]}
      />
    </>
  );
}

function reasonFor(refusal: Problem) {
  if (refusal.code === "not-allowed") return t.unmoderated.cover.notAllowed;
  return refusal.code === "targets-required" ? t.unmoderated.cover.required : explain(refusal);
}

/** New lovers learn of each other before the hunt, so that neither harms the other by mistake. */
function newLove({ view: { me, square }, nameOf }: Unmoderated) {
  const clues = me!.card.clues.filter(({ topic, turn }) =>
    topic === "lover" && turn === square.turn
  );
  return clues.map((clue) => clueOf(clue, nameOf));
}

function packLine({ view: { me: secrets }, nameOf }: Unmoderated) {
  if (secrets?.questions[0]?.ask !== "hunt") return null;
  const text = t.unmoderated.cover;
  const marks = secrets.packMarks.map((mark) =>
    text.mark(nameOf(mark.voter), nameOf(mark.candidate))
  );
  return marks.length ? text.marks(marks) : text.noMarks;
}
