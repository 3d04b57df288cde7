import { useSignal } from "@preact/signals";
import { lastOf } from "../../../lists.ts";
import { useRoom } from "../../../room/context.ts";
import { useIsPast } from "../../../room/useIsPast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Tally } from "../../parts/Tally.tsx";
import { LineUp } from "../art/Portrait.tsx";
import { portraitsOf, type Report, reportsIn, sentencesOf } from "../knowledge/entries.ts";
import type { Villager } from "../knowledge/villagers.ts";
import { t } from "../messages/index.ts";
import { YourDeath } from "../news/YourDeath.tsx";
import { VillageScene } from "../village/Village.tsx";
import type { TimedGame } from "./useTimed.ts";
import "../news/spotlight.css";

/** What the last step led to, until the player dismisses it or it grows old. */
export function useBreakingNews({ log, players, view }: TimedGame) {
  // A departure can come at any moment, and must not interrupt a player who is choosing.
  const reports = reportsIn(log).filter(({ occasion }) => occasion !== "departure");
  const at = lastOf(reports)?.at;
  const dismissed = useSignal<number | undefined>(undefined);
  const dismiss = () => dismissed.value = at;
  const news = reports.filter((report) => report.at === at);
  // What the TV has told is not told again, except to the one who has died.
  const toldAt = useRoom().room.tellings.find(({ newsAt, isEnding }) => newsAt === at && !isEnding)
    ?.endsAt;
  const isOld = useIsPast(at === undefined ? null : (toldAt ?? at) + view.newsLasts);
  const isBreaking = dismissed.value !== at && !isOld && (!toldAt || diesIn(news, players));
  return { news: isBreaking ? news : [], dismiss };
}

const diesIn = (news: Report[], players: Villager[]) =>
  news.some(({ deaths }) => deaths.some(({ player }) => players[player]?.isMe));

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
  const hasDied = diesIn(news, players);
  const topic = TITLED.find((topic) => news.some(({ occasion }) => occasion === topic));
  const tally = news.find(({ occasion }) => occasion === "vote")?.tally;
  const isOther = ({ player }: { player: number }) => !players[player]?.isMe;
  const lines = news.flatMap((report) => sentencesOf(report, nameOf, isOther));
  // Classic announces a rescue itself.
  const isQuiet = !isClassic &&
    news.some(({ occasion, deaths }) => occasion === "dawn" && !deaths.length);
  return (
    <VillageScene
      when={text.label}
      title={text[topic ?? "other"]}
      foot={<Button look="primary" onClick={onDismiss}>{text.next}</Button>}
    >
      <div class="spotlight" role="alert">
        {hasDied ? <YourDeath game={game} /> : (
          <div>
            <LineUp of={news.flatMap(portraitsOf)} />
          </div>
        )}
        {lines.map((line) => <p key={line} class="spotlight-line">{line}</p>)}
      </div>
      {isQuiet && <p class="note centred">{text.whyQuiet}</p>}
      {tally && <Tally {...tally} />}
    </VillageScene>
  );
}
