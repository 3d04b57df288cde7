import { fetchServerFacts } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import { useReply } from "../../ui/useReply.ts";

/** What the operator tells every visitor: rules, a contact, privacy. */
export function Notice() {
  const notice = useReply(fetchServerFacts)?.body?.notice;
  if (!notice) return null;
  return (
    <section class="panel stack" aria-label={t.home.notice}>
      <h2 class="eyebrow">{t.home.notice}</h2>
      <p class="server-notice" dir="auto">{notice}</p>
    </section>
  );
}
