import { Icon } from "../../../ui/Icon.tsx";
import { t } from "../messages/index.ts";

export function ByABot() {
  return (
    <span class="by-a-bot">
      <Icon name="bot" />
      <span class="visually-hidden">{t.talk.byABot}</span>
    </span>
  );
}
