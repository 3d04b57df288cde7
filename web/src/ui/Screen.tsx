import type { ComponentChildren } from "preact";
import { t } from "../messages/index.ts";
import { useSettling } from "./settling.ts";
import { useFocusHandover } from "./useFocusHandover.ts";
import "./Screen.css";

interface ScreenProps {
  /** Names what is being asked. When it changes, taps meant for the last question are ignored. */
  question?: string | number;
  /** Stays in sight above the part that scrolls. */
  head?: ComponentChildren;
  /** Stays in sight below it, within reach of a thumb. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({ question, head, foot, children }: ScreenProps) {
  useSettling(question);
  const body = useFocusHandover<HTMLDivElement>();
  return (
    <main class="screen">
      {head}
      {/* Without a label, a screen reader would read all the contents when this gets the focus. */}
      <div
        ref={body}
        class="screen-body stack"
        role="group"
        aria-label={t.room.screen}
        tabIndex={0}
      >
        {children}
      </div>
      {foot && <div class="list screen-foot">{foot}</div>}
    </main>
  );
}
