import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";

/** Names that were sent but not yet confirmed, so that rapid taps do not pick the same one. */
const unconfirmed = new Set<string>();

function freeName(taken: string[]): string {
  const keys = new Set(taken.map((name) => name.toLowerCase()));
  for (let round = 1;; round++) {
    const names = t.lobby.botNames.map((name) => round === 1 ? name : `${name} ${round}`);
    const free = names.find((name) => !keys.has(name.toLowerCase()));
    if (free) return free;
  }
}

/** A function that seats bots, and stops at the first refusal. */
export function useAddBots() {
  const { connection, send } = useRoom();
  return async (count: number) => {
    for (let added = 0; added < count; added++) {
      const name = freeName([
        ...connection.room.value!.seats.map(({ name }) => name),
        ...unconfirmed,
      ]);
      unconfirmed.add(name);
      const isSeated = await send({ type: "add-bot", name });
      unconfirmed.delete(name);
      if (!isSeated) return;
    }
  };
}
