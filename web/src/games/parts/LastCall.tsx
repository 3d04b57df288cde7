import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../messages/index.ts";
import type { Timer } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import "./LastCall.css";

const WARNING_MS = 15_000;

/** Warns that a discussion is about to end. It is large, because phones lie on the table then. */
export function LastCall({ timer: { endsAt } }: { timer: Timer }) {
  const { clock } = useRoom().connection;
  const dueFor = useSignal<number | null>(null);
  useEffect(() => {
    if (endsAt === null) return;
    const warning = setTimeout(() => dueFor.value = endsAt, clock.msUntil(endsAt - WARNING_MS));
    return () => clearTimeout(warning);
  }, [endsAt]);
  if (endsAt === null || dueFor.value !== endsAt) return null;
  return <p class="last-call">{t.parts.lastCall}</p>;
}
