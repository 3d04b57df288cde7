import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages/index.ts";
import { Announcer } from "./Announcer.tsx";
import { IconButton } from "./Button.tsx";
import { useSettling } from "./settling.ts";
import { Toast } from "./Toast.tsx";
import "./Sheet.css";

interface SheetProps {
  title: string;
  /** For a sheet that opens by itself: a tap meant for the screen behind must not close it. */
  ignoresOutsideTaps?: boolean;
  /** On a laptop it takes most of the screen. */
  isLarge?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal panel that slides over the screen for as long as it is rendered. */
export function Sheet({ title, ignoresOutsideTaps, isLarge, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useSettling(title);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // A sheet that is taken away without being closed would drop the focus.
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);

  // Closing through the dialog hands the focus back to the button that opened it.
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={isLarge ? "sheet sheet-large" : "sheet"}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={(event) => !ignoresOutsideTaps && event.target === dialog.current && close()}
    >
      <div class="sheet-head row">
        <h2 id={titleId} class="grow">{title}</h2>
        <IconButton icon="close" label={t.shell.close} onClick={close} />
      </div>
      <div class="sheet-body stack" tabIndex={0}>{children}</div>
      <Toast />
      <Announcer />
    </dialog>
  );
}
