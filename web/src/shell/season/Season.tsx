import { fetchSeason } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import type { SeasonLine, SeasonScores } from "../../protocol.gen.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { download } from "../../ui/download.ts";
import { Pending } from "../../ui/Pending.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { useReply } from "../../ui/useReply.ts";
import { useRoom } from "../../room/context.ts";
import { PointsNote, usePointsNote } from "../../room/PointsNote.tsx";
import { Scoreboard } from "../../room/Scoreboard.tsx";
import { useScores } from "../../room/useScores.ts";
import { Chart } from "./Chart.tsx";
import { asCsv } from "./csv.ts";
import { SeasonGames } from "./SeasonGames.tsx";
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
  const { room, isHost, everySeat, send } = useRoom();
  const isTonight = useScores().length > 0;
  // Striking a game, merging lines and starting a season all change somebody's games.
  const played = everySeat.map(({ games }) => games).join();
  const reply = useReply(() => fetchWithWords(room.code), [room.match, room.over, played]);
  if (!reply?.body) return <Pending problem={reply?.problem} />;
  const { season, modules } = reply.body, text = t.season;
  const name = room.name || room.code, hasScores = season.lines.length > 0;
  return (
    <>
      {hasScores
        ? <Scores title={text.allTimeScores} file={name} season={season} modules={modules} />
        : <p class="centred">{text.empty}</p>}
      {isTonight && <h3>{t.room.scores.title}</h3>}
      <Scoreboard />
      {isHost && room.tools.includes("strike-game") && (
        <SheetButton title={text.games.title} label={text.games.title}>
          <SeasonGames />
        </SheetButton>
      )}
      {isHost && hasScores && room.tools.includes("new-season") && (
        <ConfirmButton
          label={text.startNew}
          warning={text.startNewWarning}
          onConfirm={() => send({ type: "new-season" })}
        />
      )}
      {season.earlier.length > 0 && <h3>{text.earlier}</h3>}
      {season.earlier.map((ended, index) => {
        const title = text.numbered(index + 1);
        return (
          <SheetButton key={index} title={title} label={title}>
            <Scores file={`${name} ${title}`} season={ended} modules={modules} />
          </SheetButton>
        );
      }).reverse()}
      <p class="note centred">{text.newPhone}</p>
    </>
  );
}

interface ScoresProps {
  title?: string;
  file: string;
  season: SeasonScores;
  modules: Modules;
}

function Scores({ title, file, season, modules }: ScoresProps) {
  const note = usePointsNote(), text = t.season;

  function exportCsv() {
    const table = seasonTable(season, modules, note);
    download(`${file}.csv`, "text/csv", asCsv(table, text.csvSeparator));
  }

  return (
    <>
      <Chart season={season} />
      {title && <h3>{title}</h3>}
      <p class="note">{text.tapAName}</p>
      <div class="panel season-lines">
        {season.lines.map((line) => <Line key={line.seat} line={line} modules={modules} />)}
      </div>
      <PointsNote />
      <Button onClick={exportCsv}>{text.export}</Button>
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
        <span>{text.points(line.points)}</span>
        <small class="note">{text.record(line.wins, line.games)}</small>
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
