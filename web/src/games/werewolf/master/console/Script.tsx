import { Icon, type IconName } from "../../../../ui/Icon.tsx";
import { t } from "../../messages/index.ts";

interface LinesProps {
  lines: readonly (string | false | null | undefined)[];
}

/** Words to read aloud. */
export function Say({ lines, large }: LinesProps & { large?: boolean }) {
  return box(large ? "say say-large" : "say", "chat", t.master.say, lines);
}

/** Notes that must not be read aloud. */
export function Aside({ lines }: LinesProps) {
  return lines.some(Boolean) ? box("note aside", "eye", t.master.secret, lines) : null;
}

function box(look: string, icon: IconName, title: string, lines: LinesProps["lines"]) {
  return (
    <section class={look} aria-label={title}>
      <span class="eyebrow row">
        <Icon name={icon} />
        {title}
      </span>
      {lines.filter(Boolean).map((line, at) => <p key={at}>{line}</p>)}
    </section>
  );
}
