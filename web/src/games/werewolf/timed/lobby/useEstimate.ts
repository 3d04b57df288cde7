import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Reply } from "../../../../live/call.ts";
import { fetchEstimate } from "../../../../live/http.ts";
import type { Estimate } from "../../../../protocol.gen.ts";
import { useGame } from "../../../../room/useGame.ts";
import type { TimedName } from "../useTimed.ts";

const SETTLING_MS = 600;

/** How bot games end with the room's cast. It is asked for once the host stops tapping. */
export function useEstimate(): Reply<Estimate> | undefined {
  const { room, present, online } = useGame<TimedName>();
  const { cast, cards, firstGroup, options, openBallots } = room.settings;
  const question = JSON.stringify([
    room.game,
    present.length,
    cast,
    cards,
    firstGroup,
    options,
    openBallots,
  ]);
  const latest = useSignal<{ question: string; reply: Reply<Estimate> } | null>(null);

  useEffect(() => {
    if (!online) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await fetchEstimate<Estimate>(room.code);
      if (isCurrent) latest.value = { question, reply };
    }, SETTLING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [question, online]);

  return latest.value?.question === question ? latest.value.reply : undefined;
}
