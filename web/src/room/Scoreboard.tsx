import { t } from "../messages/index.ts";
import { Icon } from "../ui/Icon.tsx";
import { useRoom } from "./context.ts";
import "./Scoreboard.css";

/** Wins across the evening's games. It appears once a game has been played to its end. */
export function Scoreboard() {
  const { present, you } = useRoom();
  const ranked = present
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.wins - a.wins || a.games - b.games);
  if (!ranked[0]) return null;
  const mostWins = ranked[0].wins;
  const text = t.room.scores;
  return (
    <table class="scoreboard panel" aria-label={text.title}>
      <thead>
        <tr class="eyebrow">
          <th scope="col">{text.player}</th>
          <th scope="col">{text.wins}</th>
          <th scope="col">{text.games}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ id, name, wins, games }) => (
          <tr key={id} aria-current={id === you}>
            <th scope="row">
              <span class="row">
                <bdi>{name}</bdi>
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
