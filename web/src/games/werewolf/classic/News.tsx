import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { Countdown } from "../../../room/Countdown.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Portrait } from "../Portrait.tsx";
import { Scene } from "../Scene.tsx";
import { Tally } from "../Tally.tsx";
import { latestReport, type Report, sentencesOf } from "./reports.ts";
import { useClassic } from "./useClassic.ts";

/** Short, because the next step's timer is already running. */
const BREAKING_FOR_MS = 10_000;

/** The latest report, until the player dismisses it or it grows old. */
export function useBreakingNews() {
  const { clock } = useRoom().connection;
  const latest = latestReport(useClassic());
  // A departure comes in the middle of a step, and must not sweep anybody's selection away.
  const report = latest?.deaths.some(({ cause }) => cause === "left") ? undefined : latest;
  const dismissed = useSignal<number | undefined>(undefined);
  const dismiss = () => dismissed.value = report?.at;
  const msLeft = report ? clock.msUntil(report.at + BREAKING_FOR_MS) : 0;
  useEffect(() => {
    const ageing = setTimeout(dismiss, msLeft);
    return () => clearTimeout(ageing);
  }, [report?.at]);
  return { news: msLeft > 0 && dismissed.value !== report?.at ? report : undefined, dismiss };
}

export function News({ news, onDismiss }: { news: Report; onDismiss: () => void }) {
  const { view, nameOf } = useClassic();
  return (
    <Scene
      when={t.classic.news.eyebrow}
      title={news.title}
      timer={<Countdown timer={view.timer} />}
      foot={<Button look="primary" onClick={onDismiss}>{t.classic.news.next}</Button>}
    >
      <div class="spotlight" role="alert">
        {news.deaths.map(({ player, role, cause }) => (
          <div key={player}>
            <Portrait of={role} size="large" />
            <h2>{t.werewolf.death(nameOf(player), cause)}</h2>
            <p>{t.werewolf.was(nameOf(player), role)}</p>
          </div>
        ))}
        {news.deaths.length === 0 && (
          <div>
            <Portrait of="sunrise" size="large" />
          </div>
        )}
        {news.remarks.map((remark) => <p key={remark} class="spotlight-line">{remark}</p>)}
      </div>
      <Tally ballots={news.ballots} nameOf={nameOf} />
    </Scene>
  );
}

/** The latest report in a line or two, for whoever was not looking when it broke. */
export function LatestNews() {
  const game = useClassic();
  const report = latestReport(game);
  return report ? <p class="panel note">{sentencesOf(report, game.nameOf).join(" ")}</p> : null;
}
