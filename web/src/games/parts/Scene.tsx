import type { ComponentChildren } from "preact";
import type { Timer } from "../../protocol.gen.ts";
import { Countdown } from "../../room/Countdown.tsx";
import { useAnnouncement } from "../../ui/Announcer.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { type Action, ActionButton } from "./Action.tsx";
import "./Scene.css";

export interface SceneProps {
  /** The players. See `Screen`. */
  green?: ComponentChildren;
  /** Names the step. Screen readers announce it, so it must hold no secret. */
  when: string;
  /** What the player should do. */
  title: string;
  /** The title holds no secret either, so screen readers announce it too. */
  isTitlePublic?: boolean;
  /** Tells apart the questions of one step that have the same title. See `Screen`. */
  question?: string | number;
  hint?: string;
  /** Stays in sight under the title, such as a question that lies under a cover. */
  task?: ComponentChildren;
  timer?: Timer;
  main?: Action;
  /** Stands before the main button, such as a button to pass. */
  beside?: ComponentChildren;
  /** Stands below the main button. */
  foot?: ComponentChildren;
  children?: ComponentChildren;
}

/** One step of a game: its prompt and timer at the top, and its buttons at the bottom. */
export function Scene(props: SceneProps) {
  const { green, when, title, isTitlePublic, question, hint, timer } = props;
  const { task, main, beside, foot, children } = props;
  useAnnouncement(isTitlePublic ? `${when}: ${title}` : when);
  const head = (
    <div class="scene-head">
      <div>
        <p class="eyebrow">{when}</p>
        <h1>
          <Fitted>{title}</Fitted>
        </h1>
      </div>
      {timer && <Countdown timer={timer} />}
      {hint && <p class="scene-hint note">{hint}</p>}
      {task}
    </div>
  );
  const buttons = (main || beside || foot) && (
    <>
      {(main || beside) && <div class="row">{beside}{main && <ActionButton action={main} />}</div>}
      {foot}
    </>
  );
  const asked = [when, title, question].join();
  return <Screen question={asked} head={head} green={green} foot={buttons}>{children}</Screen>;
}
