import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../messages/index.ts";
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
  /** A larger card for a secret that is all text. It also says how to close it. */
  isRoomy?: boolean;
  onOpen?: () => void;
  children: ComponentChildren;
}

const LOOKS = { card: "peek-large", button: "button button-plain" };

/** Hides a secret, which is in the document only while the cover is held or just after a tap. */
export function Cover(
  { look, class: extra = "", back, label, isRoomy, onOpen, children }: CoverProps,
) {
  const peek = usePeek();
  useEffect(() => {
    if (peek.open) onOpen?.();
  }, [peek.open]);
  return (
    <>
      <button
        class={`peek ${LOOKS[look]} ${extra}`}
        type="button"
        aria-expanded={peek.open}
        {...peek.cover}
      >
        {look === "card" ? <span class="paper-card">{back}</span> : back}
      </button>
      {peek.open && (
        <div class="peek-overlay" {...peek.secret}>
          <section class={isRoomy ? "paper-card secret-card" : "paper-card"} aria-label={label}>
            {children}
            {isRoomy && <p class="secret-close">{t.parts.howToClose}</p>}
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
