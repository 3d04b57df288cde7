import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button, IconButton } from "./Button.tsx";
import type { IconName } from "./Icon.tsx";
import { Sheet } from "./Sheet.tsx";

interface SheetButtonProps {
  title: string;
  icon: IconName;
  /** What the button says. Without it, the button is the icon alone. */
  label?: ComponentChildren;
  children: ComponentChildren;
}

/** A button that opens its children in a sheet. */
export function SheetButton({ title, icon, label, children }: SheetButtonProps) {
  const open = useSignal(false);
  const show = () => open.value = true;
  return (
    <>
      {label
        ? <Button icon={icon} onClick={show}>{label}</Button>
        : <IconButton icon={icon} label={title} onClick={show} />}
      {open.value && <Sheet title={title} onClose={() => open.value = false}>{children}</Sheet>}
    </>
  );
}
