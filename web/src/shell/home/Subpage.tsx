import type { ComponentChildren } from "preact";
import { t } from "../../messages/index.ts";
import { goBackOr } from "../../route.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";

interface SubpageProps {
  title: string;
  /** Where to go back to, if this screen was opened by its address. */
  back?: string;
  children: ComponentChildren;
}

/** A screen beside the home page, with a title and the way back. */
export function Subpage({ title, back = "/", children }: SubpageProps) {
  const head = (
    <header class="row">
      <IconButton icon="back" label={t.shell.back} onClick={() => goBackOr(back)} />
      <h1>{title}</h1>
    </header>
  );
  return <Screen head={head}>{children}</Screen>;
}
