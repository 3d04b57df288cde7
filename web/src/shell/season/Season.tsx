import { fetchSeason } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import type { SeasonLine } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Pending } from "../../ui/Pending.tsx";
import { useReply } from "../../ui/useReply.ts";
import { useRoom } from "../../room/context.ts";
import { Scoreboard } from "../../room/Scoreboard.tsx";
import { useScores } from "../../room/useScores.ts";
import { Chart } from "./Chart.tsx";
import { asCsv } from "./csv.ts";
import { seasonTable } from "./table.ts";
import { loadModules, type Modules, talliesOf, TALLY_KINDS } from "./tallies.ts";
import "./Season.css";

async function fetchWithWords(code: string) {
  const { body: season, problem } = await fetchSeason(code);
  if (problem) return { problem };
  const modules = await loadModules(season).catch(() => null);
  return modules
    ? { body: { season, modules } }
    : { problem: { code: "unreachable", details: {} } };
}

/** A room's results over all its evenings. */
export function Season() {
  const { room } = useRoom();
  const isTonight = useScores().length > 0;
  const reply = useReply(() => fetchWithWords(room.code), [room.match, room.over]);
  if (!reply?.body) return <Pending problem={reply?.problem} />;
  const { season, modules } = reply.body, text = t.season;

  function exportCsv() {
    const csv = asCsv(seasonTable(season, modules), text.csvSeparator);
    download(`${room.name || room.code}.csv`, "text/csv", csv);
  }

  return (
    <>
      <Chart season={season} />
      <h3>{text.allTimeScores}</h3>
      <p class="note">{text.tapAName}</p>
      <div class="panel season-lines">
        {season.lines.map((line) => <Line key={line.seat} line={line} modules={modules} />)}
      </div>
      {isTonight && <h3>{t.room.scores.title}</h3>}
      <Scoreboard />
      <Button onClick={exportCsv}>{text.export}</Button>
      <p class="note centred">{text.newPhone}</p>
    </>
  );
}

function Line({ line, modules }: { line: SeasonLine; modules: Modules }) {
  const { you } = useRoom();
  const tallies = talliesOf(line, modules), text = t.season;
  return (
    <details>
      <summary aria-current={line.seat === you}>
        <bdi>{line.name}</bdi>
        <span>{text.record(line.wins, line.games)}</span>
      </summary>
      {TALLY_KINDS.map((kind) => {
        const ofKind = tallies.filter((tally) => tally.kind === kind);
        return ofKind.length > 0 && (
          <div key={kind}>
            <p class="eyebrow">{text.kinds[kind]}</p>
            {ofKind.map(({ label, wins, games }) => (
              <p key={label} class="row">
                <bdi class="grow">{label}</bdi>
                {kind === "award" ? `× ${games}` : text.record(wins, games)}
              </p>
            ))}
          </div>
        );
      })}
    </details>
  );
}
