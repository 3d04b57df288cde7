import { t } from "../../../messages/index.ts";
import type {
  GameMasterView,
  HollowSettings,
  Phase,
  RoomEvent,
  UnmoderatedEvent,
  UnmoderatedView,
} from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import type { Player } from "../PlayerGrid.tsx";

export type HollowEvent = UnmoderatedEvent | RoomEvent;
export type NameOf = (position: number) => string;

/** What the view of every mode has. */
function common(view: GameMasterView | UnmoderatedView) {
  if ("seats" in view) return { seats: view.seats, square: view.square, me: view.me, roles: [] };
  const { square, me } = view;
  const seats = square.players.map(({ seat }) => seat);
  return { seats, square, me: me?.card ?? null, roles: me?.roles ?? [] };
}

/** The game of Millers Hollow on the table, as this viewer sees it. */
export function useHollow() {
  const { connection, room, you, isOffline, seat } = useRoom();
  const view = connection.view.value as GameMasterView | UnmoderatedView;
  const { seats, square, me, roles } = common(view);
  const players = seats.map((id, position) => {
    const hasPhone = seat(id)?.hasPhone ?? false;
    return {
      position,
      name: seat(id)?.name ?? t.werewolf.stranger,
      alive: square?.players[position]?.alive ?? true,
      role: square?.players[position]?.role ?? roles[position] ?? null,
      isMe: id === you,
      offline: hasPhone && !room.over && isOffline(seat(id)),
      hasPhone,
    } satisfies Player & { hasPhone: boolean };
  });
  return {
    square,
    me,
    players,
    guesses: view.guesses,
    isDead: players.some((player) => player.isMe && !player.alive),
    options: (room.settings as HollowSettings).options,
    events: connection.log.value.map(({ event }) => event as HollowEvent),
    nameOf: (position: number) => players[position]?.name ?? t.werewolf.stranger,
  };
}

/** As in "Night 2". */
export function timeOf({ phase, turn }: { phase: Phase; turn: number }) {
  return t.werewolf[phase](turn);
}
