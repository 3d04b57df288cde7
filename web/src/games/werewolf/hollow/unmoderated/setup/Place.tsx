import { t } from "../../../../../messages/index.ts";
import type { UnmoderatedSettings } from "../../../../../protocol.gen.ts";
import { useSettings } from "../../../../../room/useSettings.ts";

/** Whether people play in one room or on a call. */
export function Place({ editable }: { editable: boolean }) {
  const { settings, change } = useSettings<UnmoderatedSettings>();
  const text = t.unmoderatedSetup;
  const place = (onACall: boolean) => onACall ? text.onACall : text.sameRoom;
  const { label, hint } = place(settings.onACall);
  return (
    <section class="stack">
      <h2 class="eyebrow centred">{text.place}</h2>
      {editable && (
        <div class="setup-choices" role="group" aria-label={text.place}>
          {[false, true].map((onACall) => (
            <button
              key={onACall}
              type="button"
              aria-pressed={onACall === settings.onACall}
              onClick={() => change(() => ({ onACall, ...!onACall && { deadSeeRoles: false } }))}
            >
              {place(onACall).label}
            </button>
          ))}
        </div>
      )}
      {!editable && <strong class="centred">{label}</strong>}
      <p class="note centred">{hint}</p>
    </section>
  );
}
