import { useRoom } from "../../../room/context.ts";
import { usePlayers } from "../../../room/usePlayers.ts";
import { Figure } from "../../../ui/Figure.tsx";
import { t } from "../messages/index.ts";
import { finalScore } from "../outcome.ts";
import { TeamLabel, TeamMark } from "../teams.tsx";
import { useTaboo } from "../useTaboo.ts";
import { Names } from "./Names.tsx";

/** The track is this many points long, or more once a team has got that far. */
const POINTS_A_STRETCH = 10;
const MOST_RUNNERS = 4;

/** A lane for each team, along which its figures run as it scores. */
export function Race() {
  const { view, hasNames, nameOf } = useTaboo();
  const { seat } = useRoom(), { players } = usePlayers();
  const teams = view.teams.map((team) => ({ ...team, score: finalScore(team) }));
  const best = Math.max(...teams.map(({ score }) => score));
  const isOver = view.stage === "over";
  const length = isOver
    ? Math.max(best, 1)
    : POINTS_A_STRETCH * (Math.floor(best / POINTS_A_STRETCH) + 1);
  const lit = isOver ? view.winners : [view.team];
  return (
    <ul
      class="tv-race"
      aria-label={t.taboo.score}
      data-lanes={view.teams.length}
    >
      {teams.map(({ number, seats, score }) => (
        <li key={number} class="panel tv-card" data-lit={lit.includes(number)}>
          <div class="row">
            <TeamLabel team={number} />
            <strong key={score}>{score}</strong>
          </div>
          <div class="tv-lane">
            <div style={{ transform: `translateX(${100 * score / length}%)` }}>
              <span class="tv-runners">
                {seats.slice(0, MOST_RUNNERS).flatMap((id) =>
                  seat(id) ?? []
                ).map((runner) => (
                  <Figure
                    key={runner.id}
                    figure={runner.figure}
                    number={players.indexOf(runner) + 1}
                  />
                ))}
                <TeamMark team={number} />
              </span>
            </div>
          </div>
          <Names
            of={hasNames
              ? seats.map((id) =>
                nameOf(id)
              )
              : []}
          />
        </li>
      ))}
    </ul>
  );
}
