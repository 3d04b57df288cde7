import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { ActionButton } from "../../../parts/Action.tsx";
import { choiceOf } from "../sentences.ts";
import { timeOf } from "../useHollow.ts";
import { useConsole } from "./useGameMaster.ts";

export function Undo() {
  const { desk } = useConsole();
  const { title } = t.master.undo;
  // An undo brings a new prompt, which closes the sheet.
  return (
    <SheetButton key={desk.prompt} icon="undo" title={title} label={title}>
      <Steps />
    </SheetButton>
  );
}

function Steps() {
  const { plays, nameOf, command } = useConsole();
  const steps = useSignal(1);
  const text = t.master.undo;
  if (plays.length === 0) return <p>{text.empty}</p>;

  const newestFirst = [...plays].reverse();
  const undo = () => command({ type: "undo", steps: steps.value });
  const isSeen = newestFirst.slice(0, steps.value).some(({ news }) => news.length > 0);
  return (
    <>
      <p class="note">{text.hint}</p>
      <ol class="list undo-steps">
        {newestFirst.map(({ outcome, news }, age) => (
          <li key={outcome.tick}>
            <button
              class="tile"
              type="button"
              aria-pressed={age < steps.value}
              onClick={() => steps.value = age + 1}
            >
              <strong>
                {t.werewolf.when(
                  timeOf(outcome),
                  outcome.call ? t.master.calls[outcome.call].title : text.departure,
                )}
              </strong>
              <span class="note">{choiceOf(outcome, nameOf).join(" ")}</span>
              {news.length > 0 && <span class="eyebrow">{text.seen}</span>}
            </button>
          </li>
        ))}
      </ol>
      <div class="sheet-actions stack">
        {isSeen && <p class="warning" role="alert">{text.warning}</p>}
        <ActionButton action={{ label: text.confirm(steps.value), run: undo }} />
      </div>
    </>
  );
}
