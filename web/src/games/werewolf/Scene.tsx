import type { ComponentChildren } from "preact";
import { useAnnouncement } from "../../ui/Announcer.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Village } from "./Village.tsx";
import "./Scene.css";

export interface SceneProps {
  /** What is happening. Screen readers say it unasked, so it holds no secret. */
  when: string;
  /** What the player should do. */
  title: string;
  /** The title betrays no role, so screen readers say it too. */
  isTitlePublic?: boolean;
  hint?: string;
  timer?: ComponentChildren;
  foot?: ComponentChildren;
  children?: ComponentChildren;
}

/** The layout of every Werewolf screen, so that a glance at a neighbour's phone tells little. */
export function Scene({ when, title, isTitlePublic, hint, timer, foot, children }: SceneProps) {
  useAnnouncement(isTitlePublic ? `${when}: ${title}` : when);
  const head = (
    <>
      <Village />
      <div class="scene-head">
        <div class="grow">
          <p class="eyebrow">{when}</p>
          <h1>{title}</h1>
        </div>
        {timer}
        {hint && <p class="scene-hint note">{hint}</p>}
      </div>
    </>
  );
  return <Screen head={head} foot={foot}>{children}</Screen>;
}
