import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { MastersCall, Outcome, UndoForecast } from "../../../../protocol.gen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { ConfirmButton } from "../../../../ui/ConfirmButton.tsx";
import { Sheet } from "../../../../ui/Sheet.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { ActionButton } from "../../../parts/Action.tsx";
import { type NameOf, timeOf } from "../../knowledge/entries.ts";
import { choiceOf } from "../../knowledge/sentences.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { wordsOfCall } from "./calls.ts";
import { changesOf, publicPartOf } from "./changes.ts";
import { Covered } from "./Covered.tsx";
import { Aside, Say } from "./Script.tsx";
import { TakeBack } from "./useNews.ts";
import { useOneAtATime } from "./useOneAtATime.ts";

export function Undo() {
  const { desk } = useConsole();
  const { title } = t.master.undo;
  // An undo brings a new prompt, which closes the sheet.
  return (
    <SheetButton key={desk.prompt} icon="undo" title={title} label={title}>
      <Covered>
        <Steps />
      </Covered>
    </SheetButton>
  );
}

function titleOf(outcome: Outcome, nameOf: NameOf) {
  if (outcome.call) return wordsOfCall(outcome as MastersCall).title;
  if (outcome.correction) return t.master.correct.title;
  const leaver = outcome.deaths.find(({ cause }) => cause === "left")?.player ?? outcome.actors[0];
  return t.master.undo.departure(nameOf(leaver ?? -1));
}

function Steps() {
  const { desk, plays, nameOf, command } = useConsole();
  const takeBack = useContext(TakeBack), chosen = useSignal(0), text = t.master.undo;

  async function preview(steps: number) {
    if (await command({ type: "undo", steps, isPreview: true })) chosen.value = steps;
  }

  return (
    <>
      {plays.length > 0 && <p class="note">{text.hint}</p>}
      <ol class="list undo-steps">
        {[...plays].reverse().map(({ outcome, news }, age) => (
          <li key={outcome.tick}>
            <button class="panel" type="button" onClick={() => preview(age + 1)}>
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
        onConfirm={async () =>
          await command({ type: "undo-deal" }) && takeBack(0, [text.dealingAgain])}
      />
      {desk.undoForecast?.steps === chosen.value && (
        <Preview
          forecast={desk.undoForecast}
          onClose={() => chosen.value = 0}
        />
      )}
    </>
  );
}

function Preview({ forecast, onClose }: { forecast: UndoForecast; onClose: () => void }) {
  const { steps, next, changes, mendedAgain, victory } = forecast;
  const { plays, nameOf, command } = useConsole();
  const takeBack = useContext(TakeBack), { once } = useOneAtATime(), text = t.master.undo;
  const wasSeen = plays.slice(-steps).some(({ news }) => news.length > 0);
  const lines = wasSeen
    ? [text.goingBack(timeOf(forecast)), ...changesOf(publicPartOf(changes), nameOf)]
    : [];
  const run = () =>
    once(async () => {
      if (await command({ type: "undo", steps, isPreview: false })) {
        takeBack(plays.length - steps, lines);
      }
    });
  return (
    <Sheet title={t.master.forecast.title} onClose={onClose}>
      <Aside
        lines={[
          ...changesOf(changes, nameOf).filter((line) => !lines.includes(line)),
          ...mendedAgain.map((outcome) => text.stays(choiceOf(outcome, nameOf).join(" "))),
          next && t.master.next(t.werewolf.when(timeOf(forecast), wordsOfCall(next).title)),
          victory && t.master.forecast.gameEnds(wordsFor(`victory:${victory.by}`).title),
        ]}
      />
      {wasSeen && <Say lines={lines} />}
      <div class="sheet-actions row">
        <Button onClick={onClose}>{t.master.forecast.back}</Button>
        <ActionButton action={{ label: text.confirm(steps), run }} />
      </div>
    </Sheet>
  );
}
