import type { Timer } from "../../protocol.gen.ts";
import { useIsPast } from "../../room/useIsPast.ts";
import { t } from "./messages/index.ts";
import "./LastCall.css";

const WARNING_MS = 15_000;

/** Warns that a discussion is about to end. It is large, because phones lie on the table then. */
export function LastCall({ timer: { endsAt } }: { timer: Timer }) {
  const isDue = useIsPast(endsAt === null ? null : endsAt - WARNING_MS);
  return isDue ? <p class="last-call">{t.parts.lastCall}</p> : null;
}
