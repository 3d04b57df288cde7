import { signal } from "@preact/signals";
import { useRoom } from "./context.ts";

/** Settings that were sent but not yet confirmed. A further change starts from these. */
const unconfirmed = signal<{ code: string; game: string; settings: unknown } | null>(null);

/** The settings of the next game, and a function that changes them. */
export function useSettings<Settings extends object>() {
  const { connection, room: { code, game }, send } = useRoom();

  function latest() {
    const sent = unconfirmed.value;
    const isOurs = sent?.code === code && sent.game === game;
    return (isOurs ? sent : connection.room.value!).settings as Settings;
  }

  async function change(changes: (settings: Settings) => Partial<Settings>) {
    const sent = { code, game, settings: { ...latest(), ...changes(latest()) } };
    unconfirmed.value = sent;
    await send({ type: "configure", game, settings: sent.settings });
    if (unconfirmed.value === sent) unconfirmed.value = null;
  }

  return { settings: latest(), change };
}
