import { t } from "../../../messages/index.ts";
import type {
  Bulletin,
  HollowSettings,
  Nightfall,
  Outcome,
  OwnCard,
  Phase,
  RoomEvent,
  Rumour,
  Square,
} from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import type { Player } from "../PlayerGrid.tsx";

export type HollowEvent = Bulletin | Rumour | Nightfall | Outcome | RoomEvent;
export type NameOf = (position: number) => string;

/** What the view of every mode has. */
interface HollowView {
  seats: number[];
  square: Square | null;
  me: OwnCard | null;
}

/** The game of Millers Hollow on the table, as this viewer sees it. */
export function useHollow() {
  const { connection, room, you, isOffline, seat } = useRoom();
  const { seats, square, me } = connection.view.value as HollowView;
  const players = seats.map((id, position) => {
    const hasPhone = seat(id)?.hasPhone ?? false;
    return {
      position,
      name: seat(id)?.name ?? t.werewolf.stranger,
      alive: square?.players[position]?.alive ?? true,
      role: square?.players[position]?.role ?? null,
      isMe: id === you,
      offline: hasPhone && !room.over && isOffline(seat(id)),
      hasPhone,
    } satisfies Player & { hasPhone: boolean };
  });
  return {
    square,
    me,
    players,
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
