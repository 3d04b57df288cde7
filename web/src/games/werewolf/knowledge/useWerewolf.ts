import { translated } from "../../../messages/index.ts";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { useGame } from "../../../room/useGame.ts";
import { cardOf } from "./card.ts";
import { entriesOf } from "./log.ts";
import { useRuleBook } from "./useRuleBook.ts";
import { useVillagers } from "./villagers.ts";

const loadPhrasing = () => translated(import("./phrasing/phrasing.ts"));

/** The game on the table as this viewer knows it, with or without a game master, in words. */
export function useWerewolf() {
  const game = useGame<"millers-hollow" | "classic" | "game-master">(), view = game.view!;
  const { square } = view, hasMaster = "seats" in view;
  const { wielders = {}, sources = {} } = useRuleBook() ?? {};
  const seats = hasMaster ? view.seats : view.square.players.map(({ seat }) => seat);
  const card = hasMaster ? view.me : view.me?.card;
  const village = useVillagers(seats.map((seat, position) => {
    const known = square?.players[position];
    const shownToTheDead = hasMaster ? null : view.me?.roles[position];
    const role = known?.ownRole ?? known?.role ?? shownToTheDead ?? null;
    return { alive: true, ...known, seat, role };
  }));
  const hasTalk = village.players.some(({ isBot }) => isBot) ||
    game.log.some(({ event }) => event.type === "spoke");
  const loaded = useLoaded(hasTalk ? loadPhrasing : undefined);
  const phrasing = typeof loaded === "object" ? loaded : undefined;
  return {
    ...village,
    /** Null for someone who does not play. */
    card: card ? cardOf(card, { ...village, hasMaster }, hasMaster ? [] : view.me!.deeds) : null,
    log: entriesOf(game.log, village.nameOf, wielders, phrasing),
    square,
    /** Null while the game runs, and for a game that was called off. */
    victory: square?.victory ?? null,
    guesses: view.guesses,
    awards: view.awards,
    ghostScores: hasMaster ? [] : view.ghostScores,
    betScores: hasMaster ? [] : view.betScores,
    sources,
    options: game.settings.options,
  };
}

export type WerewolfGame = ReturnType<typeof useWerewolf>;
