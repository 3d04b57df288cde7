import { t } from "../messages/index.ts";
import { Fitted } from "../ui/Fitted.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useRoom } from "./context.ts";
import { PointsNote } from "./PointsNote.tsx";
import { useAllTimeScores, useScores } from "./useScores.ts";
import "./Scoreboard.css";

/** Points across the evening's games. It appears once a game has been played to its end. */
export function Scoreboard({ isAllTime }: { isAllTime?: boolean }) {
  const { you } = useRoom();
  const tonight = useScores(), allTime = useAllTimeScores();
  const ranked = isAllTime ? allTime : tonight;
  if (!ranked[0]) return null;
  const mostPoints = ranked[0].points;
  const text = t.room.scores;
  return (
    <>
      <table class="scoreboard panel" aria-label={isAllTime ? t.season.allTimeScores : text.title}>
        <thead>
          <tr class="eyebrow">
            <th scope="col">{text.player}</th>
            <th scope="col">{t.season.pointsHeading}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ id, name, points, wins, games, left }) => (
            <tr key={id} aria-current={id === you}>
              <th scope="row">
                <span class="row">
                  <Fitted>{name}</Fitted>
                  {points > 0 && points === mostPoints && <Icon name="trophy" />}
                </span>
                <span class="note">{t.season.record(wins, games)}{left && ` · ${text.gone}`}</span>
              </th>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <PointsNote />
    </>
  );
}
