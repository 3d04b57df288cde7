import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TabooMove } from "../../protocol.gen.ts";
import { useTaboo } from "./useTaboo.ts";
import "../../ui/Button.css";
import "./buttons.css";

/** Longer than a double tap, and shorter than it takes to read a card. */
const SETTLING_MS = 500;

interface MoveButtonProps {
  move: TabooMove;
  look?: "primary" | "plain" | "correct" | "buzzer";
  disabled?: boolean;
  onTap?: () => void;
  children: ComponentChildren;
}

/**
 * A button that ignores taps for a moment after its move changes. Such a tap was meant for the
 * previous card or screen: it is the second half of a double tap, or a buzz that came too late.
 */
export function MoveButton({ move, look = "primary", disabled, onTap, children }: MoveButtonProps) {
  const { online, play } = useTaboo();
  const hasSettled = useHasSettled(JSON.stringify(move));
  function tap() {
    if (!hasSettled) return;
    onTap?.();
    play(move);
  }
  // The button is not disabled for that moment, because it would lose the keyboard's focus.
  return (
    <button
      class={`button button-${look} move-button`}
      type="button"
      disabled={disabled || !online}
      aria-disabled={!hasSettled || undefined}
      onClick={tap}
    >
      {children}
    </button>
  );
}

function useHasSettled(value: string) {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const settling = setTimeout(() => setSettled(value), SETTLING_MS);
    return () => clearTimeout(settling);
  }, [value]);
  return settled === value;
}
