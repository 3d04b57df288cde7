import type { DeckChoice } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { useSettings } from "../../../room/useSettings.ts";

/** What any game with decks has in its settings and its preview. */
export function useDecks() {
  const preview = useRoom().room.preview as
    | { decks: DeckChoice[]; cards: number; freshCards: number }
    | null;
  const { settings, change } = useSettings<{ decks: string[] }>();
  const missing = settings.decks.filter((name) => preview?.decks.every((d) => d.name !== name));
  return { settings, change, preview, missing };
}
