import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";

/** Names that the server has yet to answer for, so that rapid taps each get their own. */
const underWay = new Set<string>();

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
      const name = freeName([...connection.room.value!.seats.map(({ name }) => name), ...underWay]);
      underWay.add(name);
      const isSeated = await send({ type: "add-bot", name });
      underWay.delete(name);
      if (!isSeated) return;
    }
  };
}
