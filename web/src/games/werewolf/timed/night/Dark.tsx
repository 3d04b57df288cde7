import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { areEyesClosed } from "../../../../room/closedEyes.ts";
import { useRoom } from "../../../../room/context.ts";
import { useMarksPassed } from "../../../../room/useMarksPassed.ts";
import { useMood } from "../../../../ui/mood.ts";
import { useRootClass } from "../../../../ui/useRootClass.ts";
import { Scene } from "../../../parts/Scene.tsx";
import { t } from "../../messages/index.ts";
import type { TimedGame } from "../useTimed.ts";
import { stepName } from "../wording.ts";
import { CLOSING_EYES_MS, isCallInTheDark } from "./closedEyes.ts";
import "./Dark.css";

/** Where a night with closed eyes stands. Until eyes are to close, there may be news to read. */
export function useDarkness(game: TimedGame) {
  const { endsAt, length, paused } = game.view.timer, isCall = isCallInTheDark(game);
  const startsAt = endsAt! - length!;
  const passed = useMarksPassed(isCall && endsAt ? [startsAt - CLOSING_EYES_MS, startsAt] : []);
  if (!isCall) return null;
  return paused ? "paused" : endsAt ? (["evening", "closing", "call"] as const)[passed] : "call";
}

/** People may open their eyes in a pause, so every phone shows the same. */
export function PausedNight({ game: { view } }: { game: TimedGame }) {
  const { isHost } = useRoom(), text = t.night.eyes;
  useMood("night");
  const words = view.timer.paused === "narrator"
    ? { title: text.noNarrator, hint: isHost ? text.bringBack : text.untilBack }
    : { title: t.shell.paused, hint: text.startsAgain };
  return <Scene when={stepName(view)} isTitlePublic {...words} />;
}

/** Dims its contents, and is black without any. Nothing else on the page shows or speaks. */
export function Dark({ isClosing, children }: { isClosing: boolean; children: ComponentChildren }) {
  const { isHost } = useRoom(), text = t.night.eyes;
  useRootClass("eyes-closed");
  useMood("night");
  useLayoutEffect(() => {
    areEyesClosed.value = true;
    return () => void (areEyesClosed.value = false);
  }, []);
  if (children) return <>{children}</>;
  return (
    <main class="black">
      <div class={isClosing ? "stack centred" : "visually-hidden"}>
        <h1>{text.close}</h1>
        <p class="visually-hidden">{text.headphones}</p>
        {isHost && <p>{text.tools}</p>}
      </div>
    </main>
  );
}
