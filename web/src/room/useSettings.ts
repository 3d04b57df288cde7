import { signal } from "@preact/signals";
import { useRoom } from "./context.ts";

/** What the host has chosen and the server has yet to answer. The next tap builds on it. */
const unanswered = signal<{ code: string; game: string; settings: unknown } | null>(null);

/** The settings of the next game, and a way to change them that loses no rapid tap. */
export function useSettings<Settings extends object>() {
  const { connection, room: { code, game }, send } = useRoom();

  function latest() {
    const sent = unanswered.value;
    const isOurs = sent?.code === code && sent.game === game;
    return (isOurs ? sent : connection.room.value!).settings as Settings;
  }

  async function change(changes: (settings: Settings) => Partial<Settings>) {
    const sent = { code, game, settings: { ...latest(), ...changes(latest()) } };
    unanswered.value = sent;
    await send({ type: "configure", game, settings: sent.settings });
    if (unanswered.value === sent) unanswered.value = null;
  }

  return { settings: latest(), change };
}
