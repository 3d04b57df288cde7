import { t } from "../../../messages/index.ts";
import { Countdown } from "../../../room/Countdown.tsx";
import { Button } from "../../../ui/Button.tsx";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { Scene } from "../Scene.tsx";
import { MyCard } from "./MyCard.tsx";
import { answeredNote } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useClassic } from "./useClassic.ts";

export function Deal() {
  const { view, me, players, living, online, play } = useClassic();
  const text = t.classic.deal;
  if (me?.answered) {
    return (
      <Turn title={text.waitingTitle} hint={text.progress(view.answered.length, living)}>
        <PlayerGrid players={players} noteOn={answeredNote(view)} />
      </Turn>
    );
  }
  return (
    <Scene
      when={t.classic.steps.reveal}
      title={text.title}
      hint={text.hint}
      timer={<Countdown timer={view.timer} />}
      foot={
        <Button
          look="primary"
          disabled={!online}
          onClick={() => play({ type: "confirm-role" })}
        >
          {text.confirm}
        </Button>
      }
    >
      <MyCard cover="card" />
    </Scene>
  );
}
