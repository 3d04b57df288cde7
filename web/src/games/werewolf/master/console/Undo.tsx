import { useSignal } from "@preact/signals";
import type { Outcome } from "../../../../protocol.gen.ts";
import { ConfirmButton } from "../../../../ui/ConfirmButton.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { ActionButton } from "../../../parts/Action.tsx";
import { type NameOf, timeOf } from "../../knowledge/entries.ts";
import { choiceOf } from "../../knowledge/sentences.ts";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { type Called, wordsOfCall } from "./calls.ts";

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

const isDeparture = ({ call, correction }: Outcome) => !call && !correction;

function leaverIn(outcome: Outcome, nameOf: NameOf) {
  const leaver = outcome.deaths.find(({ cause }) => cause === "left")?.player ?? outcome.actors[0];
  return nameOf(leaver ?? -1);
}

function titleOf(outcome: Outcome, nameOf: NameOf) {
  if (isDeparture(outcome)) return t.master.undo.departure(leaverIn(outcome, nameOf));
  return outcome.correction ? t.master.correct.title : wordsOfCall(outcome as Called).title;
}

function Steps() {
  const { plays, nameOf, command } = useConsole();
  const newestFirst = [...plays].reverse();
  // A departure is undone only if the master picks it.
  const steps = useSignal(newestFirst.findIndex(({ outcome }) => !isDeparture(outcome)) + 1);
  const text = t.master.undo;
  const chosen = newestFirst.slice(0, steps.value), oldest = newestFirst[steps.value - 1]?.outcome;
  const isSeen = chosen.some(({ news }) => news.length > 0);
  const stayGone = chosen.slice(0, -1).map(({ outcome }) => outcome).filter(isDeparture);
  const label = oldest && isDeparture(oldest)
    ? text.bringBack(leaverIn(oldest, nameOf))
    : text.confirm(Math.max(steps.value - stayGone.length, 1));
  const run = oldest && (() => command({ type: "undo", steps: steps.value }));
  return (
    <>
      {plays.length > 0 && <p class="note">{text.hint}</p>}
      <ol class="list undo-steps">
        {newestFirst.map(({ outcome, news }, age) => (
          <li key={outcome.tick}>
            <button
              class="panel"
              type="button"
              aria-pressed={age < steps.value && !stayGone.includes(outcome)}
              onClick={() => steps.value = age + 1}
            >
              <strong>{t.werewolf.when(timeOf(outcome), titleOf(outcome, nameOf))}</strong>
              <span class="note">{choiceOf(outcome, nameOf).join(" ")}</span>
              {news.length > 0 && <span class="eyebrow">{text.seen}</span>}
            </button>
          </li>
        ))}
      </ol>
      <ConfirmButton
        label={text.deal}
        warning={text.dealWarning}
        onConfirm={() => command({ type: "undo-deal" })}
      />
      {plays.length > 0 && (
        <div class="sheet-actions stack">
          {isSeen && <p class="warning" role="alert">{text.warning}</p>}
          {stayGone.length > 0 && (
            <p class="note">{text.stayGone(stayGone.map((each) => leaverIn(each, nameOf)))}</p>
          )}
          <ActionButton action={{ label, run }} />
        </div>
      )}
    </>
  );
}
