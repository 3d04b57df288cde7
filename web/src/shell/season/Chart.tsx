import { t } from "../../messages/index.ts";
import type { Evening, SeasonLine, SeasonView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";

const [WIDTH, HEIGHT, LEFT, MARGIN, FOOT] = [300, 170, 30, 10, 24];
const MOST_LINES = 5;

/** A player's wins before the first of these evenings, and after each. */
function runningTotals({ seat, wins }: SeasonLine, evenings: Evening[]) {
  const won = evenings.map(({ scores }) => scores[seat]?.wins ?? 0);
  let total = won.reduce((rest, each) => rest - each, wins);
  return [total, ...won.map((each) => total += each)];
}

/** How the leaders' wins have grown over the evenings, and the viewer's. */
export function Chart({ season: { lines, evenings } }: { season: SeasonView }) {
  const { you } = useRoom();
  const [first, last] = [evenings[0], evenings[evenings.length - 1]];
  if (!first || !last) return null;
  const drawn = lines.filter(({ seat }, rank) => rank < MOST_LINES || seat === you);
  const most = Math.max(1, ...drawn.map(({ wins }) => wins));
  const x = (step: number) => LEFT + step * (WIDTH - LEFT - MARGIN) / evenings.length;
  const y = (wins: number) => HEIGHT - FOOT - wins * (HEIGHT - FOOT - MARGIN) / most;
  const day = ({ startedAt }: Evening) => t.season.day(new Date(startedAt));
  const text = t.season;
  return (
    <figure class="panel list season-chart">
      <figcaption class="eyebrow">{text.chart}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={text.chart}>
        {[...new Set([0, Math.round(most / 2), most])].map((wins) => (
          <g key={wins}>
            <line x1={LEFT} x2={WIDTH - MARGIN} y1={y(wins)} y2={y(wins)} />
            <text x={LEFT - 6} y={y(wins) + 4} text-anchor="end">{wins}</text>
          </g>
        ))}
        {first !== last && <text x={LEFT} y={HEIGHT - 4}>{day(first)}</text>}
        <text x={WIDTH - MARGIN} y={HEIGHT - 4} text-anchor="end">{day(last)}</text>
        {drawn.map((line, index) => (
          <polyline
            key={line.seat}
            data-line={index}
            points={runningTotals(line, evenings).map((wins, at) => `${x(at)},${y(wins)}`).join(
              " ",
            )}
          />
        ))}
      </svg>
      <ul>
        {drawn.map(({ seat, name }, index) => (
          <li key={seat} class="row">
            <svg width="28" height="8" aria-hidden="true">
              <polyline data-line={index} points="2,4 26,4" />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}
