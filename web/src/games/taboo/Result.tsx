import type { PlayedCard } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "./messages/index.ts";
import { useTaboo } from "./useTaboo.ts";

const ICONS = {
  completed: "check",
  discarded: "close",
  "timed-out": "history",
  skipped: "undo",
} as const;

export function Result({ result }: Pick<PlayedCard, "result">) {
  const { freeSkips } = useTaboo().settings;
  return (
    <span class="card-result" data-result={result}>
      <Icon name={ICONS[result]} />
      {result === "discarded" && freeSkips ? t.taboo.buzzedOut : t.taboo.results[result]}
    </span>
  );
}
