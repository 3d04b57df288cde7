import type { ComponentChildren } from "preact";
import type { MoveOf } from "../../room/useGame.ts";
import { isSettling, useSettling } from "../../ui/settling.ts";
import { useTaboo } from "./useTaboo.ts";
import "../../ui/Button.css";
import "./buttons.css";

interface MoveButtonProps {
  move: MoveOf<"taboo">;
  look?: "primary" | "plain" | "correct" | "buzzer";
  disabled?: boolean;
  onTap?: () => void;
  children: ComponentChildren;
}

/**
 * A button whose every new move is a new question. Cards change too fast to follow, so while the
 * page settles it ignores the keyboard too: a late buzz must never hit the next card.
 */
export function MoveButton({ move, look = "primary", disabled, onTap, children }: MoveButtonProps) {
  const { online, play } = useTaboo();
  useSettling(JSON.stringify(move));
  function tap() {
    if (isSettling.value) return;
    onTap?.();
    play(move);
  }
  // The button is not disabled for that moment, because it would lose the keyboard's focus.
  return (
    <button
      class={`button button-${look} move-button`}
      type="button"
      disabled={disabled || !online}
      aria-disabled={isSettling.value || undefined}
      onClick={tap}
    >
      {children}
    </button>
  );
}
