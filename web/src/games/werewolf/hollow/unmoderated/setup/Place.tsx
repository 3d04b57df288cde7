import { t } from "../../../../../messages/index.ts";
import type { UnmoderatedSettings } from "../../../../../protocol.gen.ts";
import { useSettings } from "../../../../../room/useSettings.ts";
import { Place as PlaceChoice } from "../../../Place.tsx";

export function Place({ editable }: { editable: boolean }) {
  const { settings: { onACall }, change } = useSettings<UnmoderatedSettings>();
  const { hint } = t.unmoderatedSetup[onACall ? "onACall" : "sameRoom"];
  const move = (onACall: boolean) =>
    change(() => ({ onACall, ...!onACall && { deadSeeRoles: false } }));
  return <PlaceChoice onACall={onACall} hint={hint} onChange={editable ? move : undefined} />;
}
