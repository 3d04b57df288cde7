import { t } from "../../../messages/index.ts";
import { newsOf } from "./sentences.ts";
import { useHollow } from "./useHollow.ts";

/** What the village has heard since the last sunrise. */
export function LatestNews() {
  const { events, nameOf } = useHollow();
  const dawns = events.map((event) => event.type === "bulletin" && event.occasion === "dawn");
  const paragraphs = events
    .slice(Math.max(dawns.lastIndexOf(true), 0))
    .map((event) => newsOf(event, nameOf).join(" "))
    .filter(Boolean);
  return (
    <div role="log" aria-label={t.hollow.news}>
      {paragraphs.length > 0 && (
        <div class="panel story">{paragraphs.map((text, at) => <p key={at}>{text}</p>)}</div>
      )}
    </div>
  );
}
