import { t } from "../../messages/index.ts";
import { PodiumButton } from "../../room/Podium.tsx";
import { Scoreboard } from "../../room/Scoreboard.tsx";
import { SeasonButton } from "../../room/SeasonButton.tsx";
import { useAllTimeScores, useScores } from "../../room/useScores.ts";

export function Standings() {
  const isTonight = useScores().length > 0, allTime = useAllTimeScores();
  if (allTime.length === 0) return <SeasonButton />;
  return (
    <>
      <h3>{isTonight ? t.room.scores.title : t.season.allTimeScores}</h3>
      <Scoreboard isAllTime={!isTonight} />
      <SeasonButton />
      <PodiumButton />
    </>
  );
}
