import { t } from "../../../messages/index.ts";
import type { MoveMade } from "../../../protocol.gen.ts";
import { type Chapter, paginate } from "../../story.ts";
import { reportOf, secretOf, sentencesOf } from "./reports.ts";
import { type Classic, useClassic } from "./useClassic.ts";

export function useStory(): Chapter[] {
  const { log, players, nameOf } = useClassic();
  const chapters: Chapter[] = [];
  const moves = log.flatMap(({ event }) => event.type === "move-made" ? [event] : []);
  let turn = 1;
  for (const entry of log) {
    const { event } = entry;
    if ("turn" in event) turn = event.turn;
    if (event.type === "night-fell") {
      const secrets = moves.filter((move) => move.turn === turn && secretOf(move, nameOf));
      chapters.push({
        title: t.werewolf.night(turn),
        time: "night",
        lines: nightOf(secrets, nameOf),
        portraits: secrets.flatMap(({ actor }) => players[actor]?.role ?? []),
      });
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

/** Only a wolf's last choice counts, and wolves who agree share a sentence. */
function nightOf(moves: MoveMade[], nameOf: Classic["nameOf"]) {
  const hunts = moves.filter(({ move }) => move === "hunt");
  const preyOf = new Map(hunts.map(({ actor, target }) => [actor, target!]));
  const pack = [...new Set(preyOf.values())].map((prey) => {
    const wolves = [...preyOf.keys()].filter((wolf) => preyOf.get(wolf) === prey);
    return t.story.hunted(wolves.map(nameOf), nameOf(prey));
  });
  const others = moves.filter(({ move }) => move !== "hunt");
  return [...pack, ...others.flatMap((move) => secretOf(move, nameOf) ?? [])];
}
