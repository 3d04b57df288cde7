import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../../messages/index.ts";
import { usePeek } from "../../usePeek.ts";
import "../../RoleCard.css";

interface CoverProps {
  class: string;
  /** What the closed cover shows. */
  face: ComponentChildren;
  /** Names the secret, for a screen reader. */
  label: string;
  onOpen?: () => void;
  children: ComponentChildren;
}

/** Hides a secret, which is in the document only while the cover is held or just after a tap. */
export function Cover({ class: look, face, label, onOpen, children }: CoverProps) {
  const peek = usePeek();
  useEffect(() => {
    if (peek.open) onOpen?.();
  }, [peek.open]);
  return (
    <>
      <button class={`peek ${look}`} type="button" aria-expanded={peek.open} {...peek.cover}>
        {face}
      </button>
      {peek.open && (
        <div class="peek-overlay" {...peek.secret}>
          <section class="role-card secret-card" aria-label={label}>
            {children}
            <p class="secret-close">{t.unmoderated.cover.close}</p>
          </section>
        </div>
      )}
    </>
  );
}
