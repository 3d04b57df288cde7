import type {
  GameMasterView,
  HollowReference,
  Logged,
  Phase,
  UnmoderatedView,
} from "../../../protocol.gen.ts";
import { useGame } from "../../../room/useGame.ts";
import { t } from "../messages/index.ts";
import { useVillagers, type Villager } from "./villagers.ts";
import { withHunches } from "./hunch.ts";
import { cardOf } from "./card.ts";
import { entriesOf } from "./log.ts";
import { useReference } from "./useRuleBook.ts";

/** What the view of every mode has. */
function common(view: GameMasterView | UnmoderatedView) {
  if ("seats" in view) return { seats: view.seats, square: view.square, me: view.me, roles: [] };
  const { square, me } = view;
  const seats = square.players.map(({ seat }) => seat);
  return { seats, square, me: me?.card ?? null, roles: me?.roles ?? [] };
}

/** The game of Millers Hollow on the table, as this viewer sees it in either mode. */
export function useHollow() {
  const game = useGame<"millers-hollow" | "game-master">(), view = game.view!;
  const reference = useReference();
  const { seats, square, me, roles } = common(view);
  const { players, nameOf, isDead } = useVillagers(seats.map((seat, position) => {
    const known = square?.players[position];
    return {
      alive: true,
      ...known,
      seat,
      role: known?.ownRole ?? known?.role ?? roles[position] ?? null,
    };
  }));
  const wielders = reference?.wielders ?? {};
  return {
    players,
    nameOf,
    isDead,
    card: me && cardOf(me, { players, nameOf, hasMaster: "seats" in view }),
    log: withHunches(entriesOf(game.log, nameOf, wielders), game.log, nameOf),
    victory: square?.victory ?? null,
    guesses: view.guesses,
    awards: view.awards,
    betScores: "betScores" in view ? view.betScores : [],
    wolves: reference ? wolvesAmong(players, game.log, reference) : null,
    square,
    me,
    sources: reference?.sources ?? {},
    options: game.settings.options,
  };
}

/** As in "Night 2". */
export function timeOf({ phase, turn }: { phase: Phase; turn: number }) {
  return t.werewolf[phase](turn);
}

/** Those whose card is a wolf's, and those who joined the wolves during the game. */
function wolvesAmong(players: Villager[], log: readonly Logged[], { roles }: HollowReference) {
  const born = players.filter((player) =>
    roles.some(({ role, side }) => role === player.role && side === "werewolves") ||
    player.ownRole?.side === "werewolves"
  );
  const joined = log.flatMap(({ event }) => {
    if (event.type !== "outcome") return [];
    const choseTheWolves = event.call === "choose-side" && event.side === "werewolves";
    return choseTheWolves ? event.actors : event.turned;
  });
  return [...born.map(({ position }) => position), ...joined];
}
