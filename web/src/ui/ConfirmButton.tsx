import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../messages/index.ts";
import { Button } from "./Button.tsx";
import { settle } from "./settling.ts";

interface ConfirmButtonProps {
  label: string;
  warning: string;
  onConfirm: () => void;
}

/** Asks once more before doing what cannot be undone. */
export function ConfirmButton({ label, warning, onConfirm }: ConfirmButtonProps) {
  const asking = useSignal(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (asking.value) box.current?.scrollIntoView({ block: "nearest" });
  }, [asking.value]);
  function toggle() {
    asking.value = !asking.value;
    settle();
  }
  function confirm() {
    toggle();
    onConfirm();
  }
  return (
    <div class="stack" ref={box}>
      <Button onClick={toggle}>
        {asking.value ? t.shell.cancel : label}
      </Button>
      {asking.value && (
        <>
          <p class="centred" role="alert">{warning}</p>
          <Button look="primary" onClick={confirm}>{label}</Button>
        </>
      )}
    </div>
  );
}
