import { useRoom } from "./context.ts";

/** Who plays, and who only runs the game. */
export function usePlayers() {
  const { room, present, isRunning } = useRoom();
  // Players can do without phones only under a game master, and the next one is the host.
  const nextMaster = room.abilities.seatsWithoutPhones ? room.host : null;
  const masterId = isRunning ? room.master : nextMaster;
  const master = present.find(({ id }) => id === masterId);
  const players = present.filter((seat) => seat !== master);
  return { master, players };
}
