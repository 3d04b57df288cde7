import { t } from "../../../messages/index.ts";
import { type Chapter, paginate } from "../../story.ts";
import { reportOf, secretOf, sentencesOf } from "./reports.ts";
import { useClassic } from "./useClassic.ts";

export function useStory(): Chapter[] {
  const { log, players, nameOf } = useClassic();
  const chapters: Chapter[] = [];
  let night: Chapter | undefined;
  let turn = 1;
  for (const entry of log) {
    const { event } = entry;
    if ("turn" in event) turn = event.turn;
    if (event.type === "night-fell") {
      night = { title: t.werewolf.night(turn), time: "night", lines: [], portraits: [] };
      chapters.push(night);
    }
    if (event.type === "move-made") {
      const secret = secretOf(event, nameOf);
      if (!secret) continue;
      night?.lines.push(secret);
      night?.portraits?.push(players[event.actor]?.role ?? "villager");
    }
    const report = reportOf(entry, nameOf);
    if (!report) continue;
    const { title, deaths, ballots } = report;
    const isQuietDawn = event.type === "dawn-broke" && deaths.length === 0;
    chapters.push({
      title: event.type === "player-left" ? title : t.classic.when(t.werewolf.day(turn), title),
      time: "day",
      lines: sentencesOf(report, nameOf),
      portraits: isQuietDawn ? ["sunrise"] : deaths.map(({ role }) => role),
      tally: ballots.length > 0 ? { ballots, nameOf } : undefined,
    });
  }
  return paginate(chapters);
}
