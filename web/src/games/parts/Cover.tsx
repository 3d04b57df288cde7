import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useSettling } from "../../ui/settling.ts";
import { usePeek } from "./usePeek.ts";
import "./Cover.css";

interface CoverProps {
  /** A whole card lying face down, or a button. */
  look: "card" | "button";
  class?: string;
  /** What the closed cover shows. */
  back: ComponentChildren;
  /** Names the secret, for a screen reader. */
  label: string;
  onOpen?: () => void;
  children: ComponentChildren;
}

const LOOKS = { card: "peek-large", button: "button button-plain" };

/** Hides a secret, which is in the document only while the cover is open. */
export function Cover(
  { look, class: extra = "", back, label, onOpen, children }: CoverProps,
) {
  const peek = usePeek();
  useSettling(peek.open);
  useLayoutEffect(() => void (peek.open && onOpen?.()), [peek.open]);
  return (
    <>
      <button
        class={`peek ${LOOKS[look]} ${extra}`}
        type="button"
        {...peek.cover}
      >
        {look === "card" ? <span class="paper-card">{back}</span> : back}
      </button>
      {peek.open && (
        <div class="peek-overlay" {...peek.secret}>
          <section class="paper-card" aria-label={label}>
            {children}
          </section>
        </div>
      )}
    </>
  );
}

/** Secrets on a covered card, a line each. */
export function SecretLines({ lines }: { lines: readonly string[] }) {
  return (
    <ul class="secret-lines">{[...new Set(lines)].map((line) => <li key={line}>{line}</li>)}</ul>
  );
}
