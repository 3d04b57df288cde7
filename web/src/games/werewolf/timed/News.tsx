import { useSignal } from "@preact/signals";
import { lastOf } from "../../../lists.ts";
import { t } from "../../../messages/index.ts";
import { useIsPast } from "../../../room/useIsPast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Tally } from "../../parts/Tally.tsx";
import { portraitsOf, type Report, reportsIn, sentencesOf } from "../log.ts";
import { LineUp } from "../Portrait.tsx";
import { VillageScene } from "../Village.tsx";
import type { TimedGame } from "./model.ts";
import "./News.css";

/** What the last step led to, until the player dismisses it or it grows old. */
export function useBreakingNews({ log, newsMs }: TimedGame) {
  // A departure can come at any moment, and must not interrupt a player who is choosing.
  const reports = reportsIn(log).filter(({ occasion }) => occasion !== "departure");
  const at = lastOf(reports)?.at;
  const dismissed = useSignal<number | undefined>(undefined);
  const dismiss = () => dismissed.value = at;
  const isOld = useIsPast(at === undefined ? null : at + newsMs);
  const isBreaking = dismissed.value !== at && !isOld;
  return { news: isBreaking ? reports.filter((report) => report.at === at) : [], dismiss };
}

interface NewsProps {
  game: TimedGame;
  news: Report[];
  onDismiss: () => void;
}

/** The first of these that is among the news gives it its title. */
const TITLED = ["dawn", "vote", "shot"] as const;

export function News({ game: { players, nameOf, wakesRolesInTurn }, news, onDismiss }: NewsProps) {
  const text = t.werewolf.news;
  const topic = TITLED.find((topic) => news.some(({ occasion }) => occasion === topic));
  const tally = news.find(({ occasion }) => occasion === "vote")?.tally;
  const lines = news.flatMap((report) => sentencesOf(report, nameOf));
  // Classic announces a rescue itself.
  const isQuiet = !wakesRolesInTurn &&
    news.some(({ occasion, deaths }) => occasion === "dawn" && !deaths.length);
  const hasDied = news.some(({ deaths }) => deaths.some(({ player }) => players[player]?.isMe));
  return (
    <VillageScene
      when={text.label}
      title={text[topic ?? "other"]}
      foot={<Button look="primary" onClick={onDismiss}>{text.next}</Button>}
    >
      <div class="spotlight" role="alert">
        <div>
          <LineUp of={news.flatMap(portraitsOf)} />
        </div>
        {lines.map((line) => <p key={line} class="spotlight-line">{line}</p>)}
      </div>
      {isQuiet && <p class="note centred">{text.whyQuiet}</p>}
      {hasDied && <p class="panel caution">{text.youDied}</p>}
      {tally && <Tally {...tally} />}
    </VillageScene>
  );
}
