import type { ComponentChildren } from "preact";
import { Countdown } from "../../../../room/Countdown.tsx";
import { Button } from "../../../../ui/Button.tsx";
import { ConfirmButton } from "../../../../ui/ConfirmButton.tsx";
import { Fitted } from "../../../../ui/Fitted.tsx";
import { Screen } from "../../../../ui/Screen.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { useRootClass } from "../../../../ui/useRootClass.ts";
import { type Action, ActionButton } from "../../../parts/Action.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { PackChatButton } from "../PackChat.tsx";
import { useConsole } from "../useGameMaster.ts";
import { BoardButton } from "./Board.tsx";
import type { Picture } from "./calls.ts";
import { DiscussionTimer } from "./DiscussionTimer.tsx";
import { Undo } from "./Undo.tsx";

interface DeskProps {
  when: string;
  title: string;
  picture: Picture;
  /** The title of the step after this one. */
  next?: string;
  action: Action;
  onSkip?: () => void;
  /** What to say, and the secrets that go with it. */
  script?: ComponentChildren;
  /** The table, in a step that is answered on it. */
  green?: ComponentChildren;
  children?: ComponentChildren;
}

/** The layout of the console. The buttons that every step needs are at the bottom. */
export function Desk(props: DeskProps) {
  const { when, title, picture, next, action, onSkip, script, green, children } = props;
  const { desk, view, isOver } = useConsole();
  useRootClass("at-the-desk");
  const head = (
    <>
      <div class="desk-head row">
        <Portrait of={picture} size="medium" />
        <div class="grow" aria-live="polite">
          <p class="eyebrow">{when}</p>
          <h1>
            <Fitted>{title}</Fitted>
          </h1>
          {next && <p class="note">{t.master.next(next)}</p>}
        </div>
        {view.timer && <Countdown timer={view.timer} />}
      </div>
      {script && <div class="list desk-script">{script}</div>}
    </>
  );
  const foot = (
    <>
      <ActionButton action={action} />
      <PackChatButton />
      <div class="desk-tools">
        {desk.board && <BoardButton />}
        {desk.board && <Undo />}
        {desk.offer && !view.isHandingOut && <DiscussionTimer />}
        {!isOver && <More onSkip={onSkip} />}
      </div>
    </>
  );
  return (
    <Screen question={[when, title, next].join()} head={head} green={green} foot={foot}>
      {children}
    </Screen>
  );
}

function More({ onSkip }: Pick<DeskProps, "onSkip">) {
  const { online, command } = useConsole();
  const text = t.master.more;

  function skip(close: () => void) {
    close();
    onSkip?.();
  }

  return (
    <SheetButton icon="sliders" title={text.title} label={text.title}>
      {(close) => (
        <>
          {onSkip && (
            <>
              <p class="note centred">{text.skipHint}</p>
              <Button disabled={!online} onClick={() => skip(close)}>{text.skip}</Button>
            </>
          )}
          <ConfirmButton
            label={text.cancel}
            warning={text.cancelWarning}
            onConfirm={() => command({ type: "cancel" })}
          />
        </>
      )}
    </SheetButton>
  );
}
