import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../messages/index.ts";
import "./Timer.css";

const WARNING_SECONDS = 15;
const REDRAW_MS = 250;

interface TimerProps {
  /** Called on each redraw, so the time stays right even if the browser slows the page down. */
  msLeft: () => number;
  paused: boolean;
  /** Of the whole step. A short one is not urgent from its start. */
  msInAll?: number | null;
}

export function Timer({ msLeft, paused, msInAll }: TimerProps) {
  const secondsLeft = () => Math.ceil(msLeft() / 1000);
  const seconds = useSignal(secondsLeft());
  useEffect(() => {
    const redraw = () => seconds.value = secondsLeft();
    redraw();
    const redrawing = setInterval(redraw, REDRAW_MS);
    return () => clearInterval(redrawing);
  }, [msLeft]);

  const urgent = !paused &&
    seconds.value <= Math.min(WARNING_SECONDS, (msInAll ?? Infinity) / 3000);
  return (
    <div class={urgent ? "timer timer-urgent" : "timer"}>
      <span role="timer" aria-label={t.shell.timeLeft(seconds.value)}>
        {minutesAndSeconds(seconds.value)}
      </span>
      <span class="timer-warning" role="status">
        {paused ? t.shell.paused : urgent && (seconds.value > 0 ? t.shell.hurry : t.shell.timeIsUp)}
      </span>
    </div>
  );
}

export function minutesAndSeconds(seconds: number) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
