import { t } from "../../../../messages/index.ts";
import { Icon } from "../../../../ui/Icon.tsx";

interface LinesProps {
  lines: readonly (string | false | undefined)[];
}

/** Words to read aloud. */
export function Say({ lines, large }: LinesProps & { large?: boolean }) {
  const spoken = lines.filter(Boolean);
  return (
    <section class={large ? "say say-large" : "say"} aria-label={t.master.say}>
      <span class="eyebrow row">
        <Icon name="chat" />
        {t.master.say}
      </span>
      {spoken.map((line, at) => <p key={at}>{line}</p>)}
    </section>
  );
}

/** Notes that must not be read aloud. */
export function Aside({ lines }: LinesProps) {
  const notes = lines.filter(Boolean);
  if (notes.length === 0) return null;
  return (
    <section class="note aside" aria-label={t.master.secret}>
      <span class="eyebrow row">
        <Icon name="eye" />
        {t.master.secret}
      </span>
      {notes.map((line, at) => <p key={at}>{line}</p>)}
    </section>
  );
}
