import type { TabooPreview, TabooSettings } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { useSettings } from "../../../room/useSettings.ts";

export function useSetup() {
  const preview = useRoom().room.preview as TabooPreview | null;
  return { ...useSettings<TabooSettings>(), preview };
}
