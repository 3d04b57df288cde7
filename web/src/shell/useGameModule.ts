import { type GameName, GAMES } from "../games/index.ts";
import { useLoaded } from "../ui/useLoaded.ts";

export function useGameModule(name: string) {
  const module = useLoaded(GAMES[name as GameName]?.load);
  return typeof module === "object" ? module.game : module;
}
