import type { ComponentChildren } from "preact";

interface DisclosureProps {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

export function Disclosure({ title, open, children }: DisclosureProps) {
  return (
    <details class="setup-disclosure" open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
