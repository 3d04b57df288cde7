import { fetchServerFacts } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import { useReply } from "../../ui/useReply.ts";

/** Says so if the operator has rooms deleted after a time. */
export function KeepDays() {
  const days = useReply(fetchServerFacts)?.body?.keepDays;
  return days ? <p class="note centred">{t.home.keepDays(days)}</p> : null;
}
