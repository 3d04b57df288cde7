import type { ComponentChildren } from "preact";
import "./Disclosure.css";

interface DisclosureProps {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

export function Disclosure({ title, open, children }: DisclosureProps) {
  return (
    <details class="disclosure" open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
