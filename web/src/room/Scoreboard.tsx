import { t } from "../messages/index.ts";
import { Icon } from "../ui/Icon.tsx";
import { useRoom } from "./context.ts";
import { useAllTimeScores, useScores } from "./useScores.ts";
import "./Scoreboard.css";

/** Wins across the evening's games. It appears once a game has been played to its end. */
export function Scoreboard({ isAllTime }: { isAllTime?: boolean }) {
  const { you } = useRoom();
  const tonight = useScores(), allTime = useAllTimeScores();
  const ranked = isAllTime ? allTime : tonight;
  if (!ranked[0]) return null;
  const mostWins = ranked[0].wins;
  const text = t.room.scores;
  return (
    <table class="scoreboard panel" aria-label={isAllTime ? t.season.allTimeScores : text.title}>
      <thead>
        <tr class="eyebrow">
          <th scope="col">{text.player}</th>
          <th scope="col">{text.wins}</th>
          <th scope="col">{text.games}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ id, name, wins, games, left }) => (
          <tr key={id} aria-current={id === you}>
            <th scope="row">
              <span class="row">
                <bdi>{name}</bdi>
                {left && <span class="note">{text.gone}</span>}
                {wins > 0 && wins === mostWins && <Icon name="trophy" />}
              </span>
            </th>
            <td>{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
