import type { ComponentChildren } from "preact";
import "./Screen.css";

interface ScreenProps {
  /** Stays in sight above the part that scrolls. */
  head?: ComponentChildren;
  /** Stays in sight below it, within reach of a thumb. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({ head, foot, children }: ScreenProps) {
  return (
    <main class="screen">
      {head}
      <div class="screen-body stack" tabIndex={0}>{children}</div>
      {foot && <div class="screen-foot">{foot}</div>}
    </main>
  );
}
