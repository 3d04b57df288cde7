import { t } from "../../../../messages/index.ts";
import { Countdown } from "../../../../room/Countdown.tsx";
import { Button } from "../../../../ui/Button.tsx";
import { Scene } from "../../Scene.tsx";
import { MyCard } from "../MyCard.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import { stepNotes } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";

export function Reveal() {
  const game = useUnmoderated();
  const { view, step, online, hasAnswered, answer } = game;
  const text = t.unmoderated.reveal;
  if (hasAnswered) {
    return (
      <Turn title={text.waiting} hint={text.progress(view.answered.length, step.asked.length)}>
        <VillageGrid noteOn={stepNotes(game)} />
      </Turn>
    );
  }
  const timer = <Countdown timer={view.timer} />;
  const foot = (
    <Button look="primary" disabled={!online} onClick={() => answer()}>{text.confirm}</Button>
  );
  return (
    <Scene when={text.when} title={text.title} hint={text.hint} timer={timer} foot={foot}>
      <MyCard cover="card" />
    </Scene>
  );
}
