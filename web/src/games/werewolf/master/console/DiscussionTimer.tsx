import { useRoom } from "../../../../room/context.ts";
import { Button } from "../../../../ui/Button.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";

const LENGTHS = [30, 60, 120, 180, 300, 600];
const EXTRA_SECONDS = 30;
const MOST_SECONDS = 3600;

/** Sets the countdown that the console, the phones and the TV show. */
export function DiscussionTimer() {
  const { view: { timer, speaker }, online, command } = useConsole();
  const { clock } = useRoom().connection;
  const text = t.master.timer;
  const isPaused = Boolean(timer?.paused);
  const secondsLeft = () => Math.ceil((timer!.left ?? clock.msUntil(timer!.endsAt!)) / 1000);
  const extended = () => Math.min(secondsLeft() + EXTRA_SECONDS, MOST_SECONDS);

  function choices(close: () => void) {
    const button = (
      label: string,
      seconds: () => number | null,
      isPaused = false,
      speaker: number | null = null,
    ) => (
      <Button
        key={label}
        disabled={!online}
        onClick={async () =>
          await command({ type: "set-timer", seconds: seconds(), isPaused, speaker }) && close()}
      >
        {label}
      </Button>
    );
    return (
      <>
        <p class="note">{text.hint}</p>
        <div class="timer-choices">
          {LENGTHS.map((seconds) => button(t.shell.duration(seconds), () => seconds))}
          {timer &&
            button(
              isPaused ? t.room.tools.resume : t.room.tools.pause,
              secondsLeft,
              !isPaused,
              speaker,
            )}
          {timer && button(t.room.tools.addTime(EXTRA_SECONDS), extended, isPaused, speaker)}
        </div>
        {timer && button(text.stop, () => null)}
      </>
    );
  }

  return <SheetButton icon="history" title={text.title} label={text.short}>{choices}</SheetButton>;
}
