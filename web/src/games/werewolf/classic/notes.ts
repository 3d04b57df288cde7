import { t } from "../../../messages/index.ts";
import type { ClassicView } from "../../../protocol.gen.ts";
import type { TileNote } from "../../../ui/Tile.tsx";

/** Ticks off the players who have answered a public step. */
export function answeredNote({ step, answered }: ClassicView) {
  const text = step === "vote" ? t.classic.vote.voted : t.lobby.ready;
  return (position: number): TileNote[] =>
    answered.includes(position) ? [{ text, icon: "check", tone: "good" }] : [];
}
