import { t } from "../../messages/index.ts";
import type { Evening, SeasonLine, SeasonScores } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN, FOOT] = [300, 190, 30, 40, 14, 32];
const MOST_LINES = 5;
const [DATE_WIDTH, LINE_GAP] = [84, 4.5];

/** A player's points before the first of these evenings, and after each. */
function runningTotals({ seat, points }: SeasonLine, evenings: Evening[]) {
  const won = evenings.map(({ scores }) => scores[seat]?.points ?? 0);
  let total = won.reduce((rest, each) => rest - each, points);
  return [total, ...won.map((each) => total += each)];
}

/** How the leaders' points have grown over the evenings, and the viewer's. */
export function Chart({ season: { lines, evenings } }: { season: SeasonScores }) {
  const { you } = useRoom();
  if (evenings.length === 0) return null;
  const drawn = lines.filter(({ seat }, rank) => rank < MOST_LINES || seat === you);
  const most = Math.max(1, ...drawn.map(({ points }) => points));
  const x = (step: number) => LEFT + step * (WIDTH - LEFT - RIGHT) / evenings.length;
  const y = (points: number) => HEIGHT - FOOT - points * (HEIGHT - FOOT - MARGIN) / most;
  const totals = drawn.map((line) => runningTotals(line, evenings));
  /** Lines that are tied run side by side. */
  function shift(index: number, at: number) {
    const tied = totals.filter((line) => line[at] === totals[index]![at]);
    return (tied.indexOf(totals[index]!) - (tied.length - 1) / 2) * LINE_GAP;
  }
  // The last evening has its date, and as many before it as there is space for.
  const stride = Math.ceil(DATE_WIDTH / (x(1) - x(0)));
  const dated = [...evenings.keys()].filter((at) =>
    (evenings.length - 1 - at) % stride === 0 && x(at + 1) >= DATE_WIDTH / 2
  );
  const day = ({ startedAt }: Evening) => t.season.day(new Date(startedAt));
  const text = t.season;
  return (
    <figure class="panel list season-chart">
      <figcaption class="eyebrow">{text.chart}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={text.chart}>
        {[...new Set([0, Math.round(most / 2), most])].map((points) => (
          <g key={points}>
            <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(points)} y2={y(points)} />
            <text x={LEFT - 6} y={y(points) + 4} text-anchor="end">{points}</text>
          </g>
        ))}
        {dated.map((at) => (
          <g key={at}>
            <line x1={x(at + 1)} x2={x(at + 1)} y1={MARGIN} y2={HEIGHT - FOOT + 8} />
            <text x={x(at + 1)} y={HEIGHT - 4} text-anchor="middle">{day(evenings[at]!)}</text>
          </g>
        ))}
        {totals.map((line, index) => (
          <polyline
            key={index}
            data-line={index}
            points={line.map((points, at) => `${x(at)},${y(points) + shift(index, at)}`).join(" ")}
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
