import type { ComponentChildren } from "preact";
import { Countdown } from "../../room/Countdown.tsx";
import { useAnnouncement } from "../../ui/Announcer.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "./messages/index.ts";
import { progressOf } from "./progress.ts";
import { Scores } from "./Scores.tsx";
import { TakeOver } from "./TakeOver.tsx";
import { useTaboo } from "./useTaboo.ts";

interface StageProps {
  title: string;
  hint?: string;
  green?: ComponentChildren;
  foot?: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of a game under way: the turn, the clock and the score stay in sight. */
export function Stage({ title, hint, green, foot, children }: StageProps) {
  const { view, hasControls, play } = useTaboo();
  const offersPause = hasControls && !view.pause && view.timer.endsAt !== null;
  useAnnouncement(title);
  const head = (
    <div class="stage-head">
      <div class="row">
        <div class="grow">
          <p class="eyebrow">{progressOf(view)}</p>
          <h1>
            <Fitted>{title}</Fitted>
          </h1>
        </div>
        {offersPause && (
          <IconButton
            icon="pause"
            label={t.taboo.pause.pause}
            onClick={() => play({ type: "pause-game" })}
          />
        )}
        <Countdown timer={view.timer} />
      </div>
      <Scores />
      {hint && <p class="note" role="status">{hint}</p>}
    </div>
  );
  return (
    <Screen question={[view.turn, title].join()} head={head} green={green} foot={foot}>
      {children}
      <TakeOver />
    </Screen>
  );
}
