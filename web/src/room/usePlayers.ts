import { useRoom } from "./context.ts";

/** Who plays, and who only runs the game. */
export function usePlayers() {
  const { room, present, isRunning } = useRoom();
  // The next game master is the host.
  const nextMaster = room.abilities.master ? room.host : null;
  const masterId = isRunning ? room.master : nextMaster;
  const master = present.find(({ id }) => id === masterId);
  const players = present.filter((seat) => seat !== master);
  const isAloneWithBots = present.length > 1 &&
    present.every(({ id, isBot }) => isBot || id === room.host);
  return { master, players, isAloneWithBots };
}
