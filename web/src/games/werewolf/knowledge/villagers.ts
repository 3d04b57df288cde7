import type { Award, BetScore, Neighbour, Role, Victory } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import type { Action } from "../../parts/Action.tsx";
import type { Player } from "../../parts/PlayerGrid.tsx";
import type { Entry, NameOf } from "./entries.ts";
import { t } from "../messages/index.ts";
import type { AnyRole } from "../messages/roleWords.ts";

/** What this viewer knows of a player. `role` is null while the card is hidden from them. */
type Standing = Pick<Neighbour, "seat" | "alive"> & Partial<Omit<Neighbour, "role">> & {
  role: AnyRole | null;
};

export interface Villager extends Player, Standing {
  hasPhone: boolean;
  isBot: boolean;
  figure: number;
}

export interface RoleCard {
  role: AnyRole;
  /** Replaces the role's usual goal. */
  goal?: string;
  /** Allies and private results, a line each. */
  secrets: string[];
  /** A button under the same cover. */
  action?: Action;
}

/** A game of Werewolf as this viewer sees it. Each mode builds one from its view and events. */
export interface WerewolfGame {
  players: Villager[];
  nameOf: NameOf;
  isDead: boolean;
  /** Null for someone who does not play. */
  card: RoleCard | null;
  log: Entry[];
  /** Null while the game runs, and for a game that was called off. */
  victory: Victory | null;
  /** The ghosts' guesses, once the game is over. */
  guesses: Partial<Record<number, number[]>>;
  /** How the bets of the night came out, once the game is over. */
  betScores: BetScore[];
  awards: Award[];
  /** Everyone who counts as a right guess, or null while that is not known. */
  wolves: number[] | null;
}

export const nameOfPart = (part: string) =>
  part.startsWith("own:") ? part.slice("own:".length) : t.roles[part as Role].name;

/** The words for what past games and seasons record. */
export const recordNames = {
  nameOfPart,
  nameOfSide: (side: string) => ({ ...t.hollow.sides, alone: t.hollow.alone })[side] ?? side,
  nameOfAward: (title: string) => t.narrator.awards[title as Award["title"]].title,
};

/** Joins what the game says of each player to what the room says of their seat. */
export function useVillagers(standings: Standing[]) {
  const { room, you, isOffline, seat } = useRoom();
  const players = standings.map((standing, position): Villager => {
    const seated = seat(standing.seat);
    const hasPhone = seated?.hasPhone ?? false;
    return {
      ...standing,
      position,
      name: seated?.name ?? t.werewolf.stranger,
      isMe: standing.seat === you,
      offline: hasPhone && !room.over && isOffline(seated),
      hasPhone,
      hasStandIn: seated?.hasStandIn,
      isBot: seated?.isBot ?? false,
      figure: seated?.figure ?? 0,
    };
  });
  return {
    players,
    nameOf: (position: number) => players[position]?.name ?? t.werewolf.stranger,
    isDead: players.some(({ isMe, alive }) => isMe && !alive),
  };
}
