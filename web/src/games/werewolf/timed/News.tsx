import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { lastOf } from "../../../lists.ts";
import { useRoom } from "../../../room/context.ts";
import { useIsPast } from "../../../room/useIsPast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Fitted } from "../../../ui/Fitted.tsx";
import { Tally } from "../../parts/Tally.tsx";
import { portraitsOf, type Report, reportsIn, sentencesOf } from "../knowledge/entries.ts";
import { t } from "../messages/index.ts";
import { Headline, NewsScreen } from "../news/NewsScreen.tsx";
import { YourDeath } from "../news/YourDeath.tsx";
import { VillageTable } from "../village/VillageTable.tsx";
import type { TimedGame } from "./useTimed.ts";

/** What the last step led to, until the player dismisses it or it grows old. */
export function useBreakingNews({ log, view }: TimedGame) {
  // A departure can come at any moment, and must not interrupt a player who is choosing.
  const reports = reportsIn(log).filter(({ occasion }) => occasion !== "departure");
  const at = lastOf(reports)?.at;
  const dismissed = useSignal<number | undefined>(undefined);
  const dismiss = () => dismissed.value = at;
  const news = reports.filter((report) => report.at === at);
  const isTold = useRoom().room.tellings.some(({ newsAt, isEnding }) => newsAt === at && !isEnding);
  // What a stage has told stays told, also once a skipped step has cleared the room's tellings.
  useLayoutEffect(() => void (isTold && dismiss()), [isTold, at]);
  const isOld = useIsPast(at === undefined ? null : at + view.newsLasts);
  const isSkipped = useRoom().connection.log.value.some(({ event }) =>
    event.type === "skipped-to-the-end"
  );
  const isBreaking = !isSkipped && dismissed.value !== at && !isOld && !isTold;
  return { news: isBreaking ? news : [], dismiss };
}

interface NewsProps {
  game: TimedGame;
  news: Report[];
  onDismiss: () => void;
}

/** The first of these that is among the news gives it its title. */
const TITLED = ["dawn", "vote", "shot"] as const;

export function News({ game, news, onDismiss }: NewsProps) {
  const { players, nameOf, isClassic } = game;
  const text = t.werewolf.news;
  const hasDied = news.some(({ deaths }) => deaths.some(({ player }) => players[player]?.isMe));
  const topic = TITLED.find((topic) => news.some(({ occasion }) => occasion === topic));
  const tally = news.find(({ occasion }) => occasion === "vote")?.tally;
  const isOther = ({ player }: { player: number }) => !players[player]?.isMe;
  const lines = news.flatMap((report) => sentencesOf(report, nameOf, isOther));
  // The sunrise and the count only lead up to what has become of somebody.
  const openers = [t.narrator.dawn[0], ...news.map((it) => it.deaths.length > 0 && it.headline)];
  const first = lines.findIndex((line) => !openers.includes(line));
  const lead = first < 0 ? lines.length : first, headline = hasDied ? undefined : lines[lead];
  const small = (line: string) => (
    <p key={line}>
      <Fitted>{line}</Fitted>
    </p>
  );
  // Classic announces a rescue itself.
  const isQuiet = !isClassic &&
    news.some(({ occasion, deaths }) => occasion === "dawn" && !deaths.length);
  return (
    <NewsScreen
      when={text[topic ?? "other"]}
      green={<VillageTable game={game} />}
      foot={<Button look="primary" onClick={onDismiss}>{text.next}</Button>}
    >
      <div class="news" role="alert">
        {lines.slice(0, lead).map(small)}
        {hasDied && <YourDeath game={game} />}
        {headline && <Headline cards={news.flatMap(portraitsOf)} text={headline} />}
        {lines.slice(headline ? lead + 1 : lead).map(small)}
      </div>
      {isQuiet && <p class="note centred">{text.whyQuiet}</p>}
      {tally && <Tally {...tally} />}
    </NewsScreen>
  );
}
