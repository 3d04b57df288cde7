import { explain, t } from "../messages/index.ts";
import { useRoom } from "./context.ts";
import { usePlayers } from "./usePlayers.ts";

/** Why the next game cannot start, in words. */
export function useObstacle() {
  const { obstacle } = useRoom().room;
  const { players } = usePlayers();
  if (obstacle?.code !== "too-few-players") return obstacle && explain(obstacle);
  return t.lobby.waitingFor(Number(obstacle.details.fewest) - players.length);
}
