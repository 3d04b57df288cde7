import { t } from "./messages/index.ts";
import { TeamMark, teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

export function Scores() {
  const { view, me } = useTaboo();
  return (
    <ul class="scores" aria-label={t.taboo.score}>
      {view.teams.map(({ number, score }) => (
        <li key={number} aria-current={number === me?.team}>
          <TeamMark team={number} />
          <span class="scores-name">
            {number === me?.team ? t.taboo.yours(teamName(number)) : teamName(number)}
          </span>
          <strong key={score}>{score}</strong>
        </li>
      ))}
    </ul>
  );
}
