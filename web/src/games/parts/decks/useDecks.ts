import { type GameWith, useGame } from "../../../room/useGame.ts";

/** What any game with decks has in its settings and its preview. */
export function useDecks() {
  const { settings, change, preview } = useGame<GameWith<{ decks: string[] }>>();
  const missing = settings.decks.filter((name) => preview?.decks.every((d) => d.name !== name));
  return { settings, change, preview, missing };
}
