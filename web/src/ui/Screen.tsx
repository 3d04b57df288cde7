import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../messages/index.ts";
import { Landscape } from "./Landscape.tsx";
import { useSettling } from "./settling.ts";
import { useFocusHandover } from "./useFocusHandover.ts";
import { useIsWide } from "./useIsWide.ts";
import "./Screen.css";

/** What a laptop shows on the green beside a screen that has no `green` of its own. */
export const UsualGreen = createContext<ComponentChildren>(null);

interface ScreenProps {
  /** Names what is being asked. When it changes, taps meant for the last question are ignored. */
  question?: string | number;
  /** Stays in sight above the part that scrolls. */
  head?: ComponentChildren;
  /** Stands on the village green: under the head on a phone, and beside the rest on a laptop. */
  green?: ComponentChildren;
  /** Stays in sight below it, within reach of a thumb. */
  foot?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen({ question, head, green, foot, children }: ScreenProps) {
  useSettling(question);
  const body = useFocusHandover<HTMLDivElement>();
  const usualGreen = useContext(UsualGreen);
  const beside = useIsWide() && (green || usualGreen);
  return (
    <main class={beside ? "screen screen-wide" : "screen"}>
      {head && <div class="screen-head">{head}</div>}
      {beside && <Green>{beside}</Green>}
      {/* Without a label, a screen reader would read all the contents when this gets the focus. */}
      <div
        ref={body}
        class="screen-body stack"
        role="group"
        aria-label={t.room.screen}
        tabIndex={0}
      >
        {green && !beside && <Green>{green}</Green>}
        {children}
      </div>
      {foot && <div class="list screen-foot">{foot}</div>}
    </main>
  );
}

export function Green({ children }: { children: ComponentChildren }) {
  return (
    <div class="green">
      <Landscape />
      <div class="green-ground">{children}</div>
    </div>
  );
}
