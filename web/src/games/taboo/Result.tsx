import { t } from "../../messages/index.ts";
import type { PlayedCard } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";

const ICONS = { completed: "check", discarded: "close", "timed-out": "history" } as const;

export const RESULTS = Object.keys(ICONS) as PlayedCard["result"][];

export function Result({ result }: Pick<PlayedCard, "result">) {
  return (
    <span class="card-result" data-result={result}>
      <Icon name={ICONS[result]} />
      {t.taboo.results[result]}
    </span>
  );
}
