import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button, IconButton } from "./Button.tsx";
import type { IconName } from "./Icon.tsx";
import { Sheet } from "./Sheet.tsx";

interface SheetButtonProps {
  title: string;
  icon?: IconName;
  disabled?: boolean;
  /** What the button says. Without it, the button is the icon alone. */
  label?: ComponentChildren;
  /** A function is given the way to close the sheet. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button that opens its children in a sheet. */
export function SheetButton(
  { title, icon, disabled, label, children }: SheetButtonProps,
) {
  const open = useSignal(false);
  const show = () => open.value = true;
  const close = () => open.value = false;
  return (
    <>
      {label
        ? <Button icon={icon} disabled={disabled} onClick={show}>{label}</Button>
        : icon && <IconButton icon={icon} label={title} onClick={show} />}
      {open.value && (
        <Sheet title={title} onClose={close}>
          {typeof children === "function" ? children(close) : children}
        </Sheet>
      )}
    </>
  );
}
