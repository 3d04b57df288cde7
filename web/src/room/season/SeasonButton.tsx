import { t } from "../../messages/index.ts";
import { lazy } from "../../ui/Lazy.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { useRoom } from "../context.ts";

const Season = lazy(async () => (await import("./Season.tsx")).Season);

export function SeasonButton() {
  if (!useRoom().room.hasSeason) return null;
  return (
    <SheetButton icon="history" title={t.season.title} label={t.season.title}>
      <Season />
    </SheetButton>
  );
}
