import { t } from "../../messages/index.ts";
import type { SeasonLine, SeasonScores } from "../../protocol.gen.ts";
import { type Modules, talliesOf, TALLY_KINDS } from "./tallies.ts";

type Column = [heading: string, value: (line: SeasonLine) => number | undefined];

/** The whole season with a row for each player, for a spreadsheet. The note ends the first row. */
export function seasonTable({ lines, evenings }: SeasonScores, modules: Modules, note: string) {
  const { player, wins, games } = t.room.scores, points = t.season.pointsHeading;
  const tallies = new Map(lines.map((line) => [line, talliesOf(line, modules)]));
  const columns: Column[] = [[points, (line) => line.points], [wins, (line) => line.wins], [
    games,
    (line) => line.games,
  ]];
  for (const kind of TALLY_KINDS) {
    const ofKind = (line: SeasonLine) => tallies.get(line)!.filter((each) => each.kind === kind);
    for (const label of new Set(lines.flatMap(ofKind).map((each) => each.label))) {
      const tally = (line: SeasonLine) => ofKind(line).find((each) => each.label === label);
      const title = `${t.season.columns[kind]}: ${label}`;
      if (kind !== "award") columns.push([`${title} (${wins})`, (line) => tally(line)?.wins]);
      columns.push([
        kind === "award" ? title : `${title} (${games})`,
        (line) => tally(line)?.games,
      ]);
    }
  }
  for (const { startedAt, scores } of evenings) {
    const title = `${t.season.columns.evening}: ${t.season.day(new Date(startedAt))}`;
    columns.push([`${title} (${points})`, ({ seat }) => scores[seat]?.points]);
    columns.push([`${title} (${wins})`, ({ seat }) => scores[seat]?.wins]);
    columns.push([`${title} (${games})`, ({ seat }) => scores[seat]?.games]);
  }
  return [
    [player, ...columns.map(([heading]) => heading), note],
    ...lines.map((line) => [line.name, ...columns.map(([, value]) => value(line) ?? 0), ""]),
  ];
}
