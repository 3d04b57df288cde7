import type { RoomSource } from "../live/connection.ts";
import type { GameName, Games } from "../protocol.gen.ts";
import { useRoom } from "./context.ts";

export type MoveOf<Name extends GameName> = Games[Name]["move"];
export type SettingsOf<Name extends GameName> = Games[Name]["settings"];

/** The names of the games that have these settings. */
export type GameWith<Settings> = {
  [Name in GameName]: SettingsOf<Name> extends Settings ? Name : never;
}[GameName];

/** All of `useRoom()`, with the types of the room's game, as in `useGame<"taboo">()`. */
export function useGame<Name extends GameName>() {
  const base = useRoom();
  // The shell draws a game's parts only in a room that plays that game.
  const connection = base.connection as unknown as RoomSource<Name>;
  const room = connection.room.value!, { game } = room, { unconfirmed } = connection;
  const command = (move: MoveOf<Name>) => ({ type: "move", match: room.match!, move } as const);
  const latestSettings = () =>
    (unconfirmed.value?.game === game ? unconfirmed : connection.room).value!.settings;

  return {
    ...base,
    connection,
    room,
    /** In the lobby there is none. */
    view: connection.view.value,
    log: connection.log.value,
    preview: room.preview,
    /** With the changes that are still on their way. `room.settings` has only confirmed ones. */
    settings: latestSettings(),

    async change(changes: (settings: SettingsOf<Name>) => Partial<SettingsOf<Name>>) {
      const changed = changes(latestSettings());
      const next = { game, settings: { ...latestSettings(), ...changed } };
      unconfirmed.value = next;
      // A command ahead of this one, such as the switch for a call, must not be undone by it.
      await base.send(() => {
        const { game: chosen, settings } = connection.room.value!;
        return chosen === game
          ? { type: "configure", game, settings: { ...settings, ...changed } }
          : { type: "configure", game: chosen };
      });
      if (unconfirmed.value === next) unconfirmed.value = null;
    },
    /** Says whether the server accepted the move, and tells the player why if not. */
    move: (move: MoveOf<Name>) => base.send(command(move)),
    /** Resolves to the refusal, if any, and shows nothing. */
    moveQuietly: (move: MoveOf<Name>) => connection.request(command(move)),
  };
}
