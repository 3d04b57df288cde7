import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { lastOf } from "../../../../lists.ts";
import { t } from "../../../../messages/index.ts";
import { Ending } from "../../Ending.tsx";
import { timeOf } from "../useHollow.ts";
import { Deal, HandOut } from "./Deal.tsx";
import { Desk } from "./Desk.tsx";
import { ReviewForm } from "./Review.tsx";
import { Say } from "./Script.tsx";
import { Step } from "./Step.tsx";
import { Undo } from "./Undo.tsx";
import { type Play, useConsole } from "./useGameMaster.ts";
import "./Console.css";

/** The game master's screen: one thing to do at a time. */
export function Console() {
  const game = useConsole();
  const { view, desk, plays, isOver } = game;
  // The number of plays whose news has been read out. After an undo, old news is not read again.
  const told = useSignal(-1);
  useLayoutEffect(() => {
    told.value = Math.min(told.value, plays.length);
  }, [plays.length]);
  const carryOn = () => told.value = plays.length;

  if (!view.isCancelled && told.value < plays.length) {
    const last = lastOf(plays);
    if (desk.undealt) return <Deal key={desk.prompt} cast={desk.undealt} />;
    if (!last) return <HandOut onDone={carryOn} />;
    if (last.news.length > 0) return <Announcement play={last} onDone={carryOn} />;
  }
  if (!isOver) return <Step key={desk.prompt} offer={desk.offer!} />;
  return (
    <Ending game={game}>
      <ReviewForm />
      {!view.isCancelled && <Undo />}
    </Ending>
  );
}

function Announcement({ play: { outcome, news }, onDone }: { play: Play; onDone: () => void }) {
  return (
    <Desk
      when={timeOf(outcome.dawned ? { ...outcome, phase: "day" } : outcome)}
      title={outcome.dawned ? t.master.dawn : t.master.readAloud}
      picture={outcome.dawned ? "sunrise" : outcome.deaths.length > 0 ? "ghost" : "villager"}
      action={{ label: t.werewolf.news.next, run: onDone }}
    >
      <Say lines={news} large />
    </Desk>
  );
}
