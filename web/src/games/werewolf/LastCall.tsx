import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../messages/index.ts";
import type { Timer } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";

const WARNING_MS = 15_000;

/** Large enough to notice in the heat of a discussion, with the phone on the table. */
export function LastCall({ timer: { endsAt } }: { timer: Timer }) {
  const { clock } = useRoom().connection;
  const dueFor = useSignal<number | null>(null);
  useEffect(() => {
    if (endsAt === null) return;
    const warning = setTimeout(() => dueFor.value = endsAt, clock.msUntil(endsAt - WARNING_MS));
    return () => clearTimeout(warning);
  }, [endsAt]);
  if (endsAt === null || dueFor.value !== endsAt) return null;
  return <p class="last-call">{t.story.lastCall}</p>;
}
