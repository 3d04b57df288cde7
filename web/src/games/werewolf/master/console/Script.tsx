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
export function Aside({ lines, isSecret = true }: LinesProps & { isSecret?: boolean }) {
  if (!lines.some(Boolean)) return null;
  if (!isSecret) return <p class="note">{lines.filter(Boolean).join(" ")}</p>;
  return box("note aside", "eye", t.master.secret, lines);
}

function box(look: string, icon: IconName, title: string, lines: LinesProps["lines"]) {
  return (
    <section class={look} aria-label={title}>
      <span class="eyebrow row">
        <Icon name={icon} />
        <span class="box-title">{title}</span>
      </span>
      {lines.filter(Boolean).map((line, at) => <p key={at}>{line}</p>)}
    </section>
  );
}
