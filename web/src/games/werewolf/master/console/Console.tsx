import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { SkipTelling } from "../../../../room/SkipTelling.tsx";
import { UsualGreen } from "../../../../ui/Screen.tsx";
import { Ending } from "../../ending/Ending.tsx";
import { t } from "../../messages/index.ts";
import { areEyesOpen, useConsole } from "../useGameMaster.ts";
import { BoardButton } from "./Board.tsx";
import { ConsoleTable } from "./ConsoleTable.tsx";
import { IsPrivate } from "./Covered.tsx";
import { Deal } from "./Deal.tsx";
import { Desk } from "./Desk.tsx";
import { HandOut } from "./HandOut.tsx";
import { Leaver } from "./Leaver.tsx";
import { Nightfall } from "./Nightfall.tsx";
import { UnlessPassingRound } from "./PassRound.tsx";
import { ReviewForm } from "./Review.tsx";
import { Say } from "./Script.tsx";
import { Step } from "./Step.tsx";
import { Undo } from "./Undo.tsx";
import { useDraft } from "./useDraft.ts";
import { type Announcement, TakeBack, useNews } from "./useNews.ts";
import "./Console.css";

/** The game master's screen: one thing to do at a time. */
export function Console() {
  const { announcement, takeBack } = useNews();
  return (
    <UnlessPassingRound>
      <UsualGreen.Provider value={<ConsoleTable />}>
        <TakeBack.Provider value={takeBack}>
          <Task announcement={announcement} />
        </TakeBack.Provider>
      </UsualGreen.Provider>
    </UnlessPassingRound>
  );
}

function Task({ announcement }: { announcement?: Announcement }) {
  const { view, desk, square, isOver } = useConsole();
  // The night for which the master has said that all eyes are closed.
  const closedIn = useDraft("eyes-closed", 0, "game"), isOpenHour = !square || areEyesOpen(view);
  const haveOpened = isOpenHour || isOver || announcement?.opensEyes;
  useLayoutEffect(() => void (haveOpened && (closedIn.value = 0)), [haveOpened]);
  // The question during which the master has put off deciding about those who have left.
  const putOffIn = useSignal<number | null>(null);
  const [leaver] = putOffIn.value === desk.question ? [] : desk.leavers;

  if (announcement && !view.isCancelled) {
    return <Announcing key={announcement.id} {...announcement} />;
  }
  if (isOver) return <Over />;
  if (desk.undealt) return <Deal cast={desk.undealt} />;
  if (leaver !== undefined) {
    return <Leaver key={leaver} player={leaver} onPutOff={() => putOffIn.value = desk.question} />;
  }
  if (view.isHandingOut) return <HandOut />;
  if (!isOpenHour && closedIn.value !== square.turn) {
    return <Nightfall onClosed={() => closedIn.value = square.turn} />;
  }
  return (
    <IsPrivate.Provider value={!isOpenHour}>
      <Step key={desk.question} offer={desk.offer!} />
    </IsPrivate.Provider>
  );
}

function Announcing({ when, title, picture, lines, onDone }: Announcement) {
  const action = { label: t.werewolf.news.next, run: onDone };
  return (
    <Desk when={when} title={title} picture={picture} action={action}>
      <Say lines={lines} large />
      <SkipTelling />
    </Desk>
  );
}

function Over() {
  const game = useConsole();
  return (
    <Ending game={game}>
      <ReviewForm />
      {!game.view.isCancelled && (
        <IsPrivate.Provider value>
          <div class="button-pair">
            <BoardButton />
            <Undo />
          </div>
        </IsPrivate.Provider>
      )}
    </Ending>
  );
}
