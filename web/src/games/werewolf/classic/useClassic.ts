import { t } from "../../../messages/index.ts";
import type {
  ClassicEvent,
  ClassicMove,
  ClassicSettings,
  ClassicView,
  RoomEvent,
} from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import type { Player } from "../PlayerGrid.tsx";

export interface Entry {
  at: number;
  event: ClassicEvent | RoomEvent;
}

type WithoutPrompt<Move> = Move extends { prompt: number } ? Omit<Move, "prompt"> : never;

/** The game of Classic on the table, as this player sees it. */
export function useClassic() {
  const { connection, room, you, isHost, online, isOffline, seat, send } = useRoom();
  const view = connection.view.value as ClassicView;
  const players = view.players.map(({ seat: id, alive, role }, position): Player => ({
    position,
    name: seat(id)?.name ?? t.werewolf.stranger,
    alive,
    role: role ?? view.me?.roles[position] ?? null,
    isMe: id === you,
    offline: isOffline(seat(id)),
  }));
  const move = (move: ClassicMove) => send({ type: "move", match: room.match!, move });
  return {
    view,
    me: view.me,
    players,
    living: players.filter((player) => player.alive).length,
    isDead: players.some((player) => player.isMe && !player.alive),
    isNight: view.step === "wolves" || view.step === "seer" || view.step === "witch",
    isHost,
    online,
    settings: room.settings as ClassicSettings,
    log: connection.log.value as readonly Entry[],
    nameOf: (position: number) => players[position]?.name ?? t.werewolf.stranger,
    move,
    play: (answer: WithoutPrompt<ClassicMove>) => move({ ...answer, prompt: view.promptId }),
  };
}

export type Classic = ReturnType<typeof useClassic>;
