import { type GameName, GAMES } from "../games/index.ts";
import { useLoaded } from "../ui/useLoaded.ts";

/** A server that was upgraded after the page was loaded may know games that the page does not. */
const loadUnknown = () => Promise.reject<never>(new Error("unknown game"));

export function useGameModule(name: string) {
  const module = useLoaded(GAMES[name as GameName]?.load ?? loadUnknown);
  return typeof module === "object" ? module.game : module;
}
