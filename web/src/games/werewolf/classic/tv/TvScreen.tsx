import { t } from "../../../../messages/index.ts";
import type { Fallen } from "../../../../protocol.gen.ts";
import type { Reveal, Situation } from "../../tv/model.ts";
import { count, dawn, deal, death, inOrder, night, remark, unmasking } from "../../tv/reveals.ts";
import { Square } from "../../tv/Square.tsx";
import { reportOf } from "../reports.ts";
import { type Classic, type Entry, useClassic } from "../useClassic.ts";
import { useStory } from "../useStory.ts";

export function TvScreen() {
  const game = useClassic();
  const { view: { answered, victory }, players, log } = game;
  return (
    <Square
      villagers={players.map((one) => ({ ...one, isDone: answered.includes(one.position) }))}
      news={inOrder(log.map((entry) => ({ at: entry.at, reveals: revealsOf(entry, game) })))}
      situation={situationOf(game)}
      result={victory && { ...t.werewolf.victories[victory.by], victory }}
      story={useStory()}
    />
  );
}

function revealsOf(entry: Entry, { nameOf }: Classic): Reveal[] {
  const report = reportOf(entry, nameOf);
  if (!report) return [];
  const { ballots, deaths, remarks } = report;
  const fall = ({ player, role, cause }: Fallen) => {
    const name = nameOf(player);
    return [death(player, name, cause), unmasking(player, name, role, t.werewolf.was(name, role))];
  };
  return [
    ...entry.event.type === "dawn-broke" ? [dawn()] : [],
    ...ballots.length > 0 ? [count({ ballots, nameOf })] : [],
    ...deaths.flatMap(fall),
    ...remarks.map(remark),
  ];
}

function situationOf({ view, living, isNight }: Classic): Situation {
  const { step, turn, timer, answered: { length: done } } = view;
  // At night even the timer stays off: each restart would show how long a role took.
  if (isNight) return night(turn);
  if (step === "reveal") return { ...deal(t.classic.deal.progress(done, living)), timer };
  const byDay = (title: string, hint: string, text: string): Situation => {
    const opening = { key: `step/${view.promptId}`, text };
    return { when: t.werewolf.day(turn), title, hint, timer, opening };
  };
  const { discuss, vote, shot } = t.classic;
  const { discussLine, voteLine, voted } = t.tv.werewolf;
  if (step === "vote") return byDay(vote.title, voted(done, living), voteLine);
  if (step === "shot") return byDay(shot.waitingTitle, shot.waitingHint, shot.waitingTitle);
  return byDay(discuss.title, discuss.progress(done, living), discussLine);
}
