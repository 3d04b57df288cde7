import { reportsIn, sentencesOf } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import "./History.css";

/** What the village has heard since the last sunrise. */
export function LatestNews({ game: { log, nameOf } }: { game: WerewolfGame }) {
  const reports = reportsIn(log);
  const lastDawn = reports.map(({ occasion }) => occasion).lastIndexOf("dawn");
  const paragraphs = reports
    .slice(Math.max(lastDawn, 0))
    .map((report) => sentencesOf(report, nameOf).join(" "))
    .filter(Boolean);
  return (
    <div class="latest-news note centred" role="log" aria-label={t.werewolf.news.label}>
      {paragraphs.map((text, at) => <p key={at}>{text}</p>)}
    </div>
  );
}
