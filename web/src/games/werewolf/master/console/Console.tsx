import { useLayoutEffect } from "preact/hooks";
import { SkipTelling } from "../../../../room/SkipTelling.tsx";
import { UsualGreen } from "../../../../ui/Screen.tsx";
import { Ending } from "../../ending/Ending.tsx";
import { timeOf } from "../../knowledge/entries.ts";
import { t } from "../../messages/index.ts";
import { type Play, useConsole } from "../useGameMaster.ts";
import { BoardButton } from "./Board.tsx";
import { ConsoleTable } from "./ConsoleTable.tsx";
import { Deal } from "./Deal.tsx";
import { Desk } from "./Desk.tsx";
import { HandOut } from "./HandOut.tsx";
import { UnlessPassingRound } from "./PassRound.tsx";
import { ReviewForm } from "./Review.tsx";
import { Say } from "./Script.tsx";
import { Step } from "./Step.tsx";
import { Undo } from "./Undo.tsx";
import { useDraft } from "./useDraft.ts";
import "./Console.css";

/** The game master's screen: one thing to do at a time. */
export function Console() {
  return (
    <UnlessPassingRound>
      <UsualGreen.Provider value={<ConsoleTable />}>
        <Task />
      </UsualGreen.Provider>
    </UnlessPassingRound>
  );
}

function Task() {
  const game = useConsole();
  const { view, desk, plays, isOver } = game;
  // The number of plays whose news has been read out. After an undo, old news is not read again.
  const told = useDraft("told", Math.max(plays.length - 1, 0), "game");
  useLayoutEffect(() => {
    told.value = Math.min(told.value, plays.length);
  }, [plays.length]);
  const untold = plays.slice(told.value).filter(({ news }) => news.length > 0);

  if (!view.isCancelled) {
    if (desk.undealt) return <Deal cast={desk.undealt} />;
    if (view.isHandingOut) return <HandOut />;
    if (untold[0]) {
      const carryOn = () => told.value = plays.indexOf(untold[0]!) + 1;
      return <Announcement key={untold[0].outcome.tick} play={untold[0]} onDone={carryOn} />;
    }
  }
  if (!isOver) return <Step key={desk.question} offer={desk.offer!} />;
  return (
    <Ending game={game}>
      <ReviewForm />
      {!view.isCancelled && (
        <div class="button-pair">
          <BoardButton />
          <Undo />
        </div>
      )}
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
      <SkipTelling />
    </Desk>
  );
}
