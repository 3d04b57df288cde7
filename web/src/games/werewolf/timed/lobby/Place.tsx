import { LocalLinkWarning } from "../../../../room/LocalLinkWarning.tsx";
import { useGame } from "../../../../room/useGame.ts";
import { Segments } from "../../../../ui/fields.tsx";
import { t } from "../../messages/index.ts";

interface PlaceProps {
  /** The mode's setting that is on for a call. */
  setting: "onACall" | "packChat";
  onACall: boolean;
  /** What each place means in this mode. */
  hints: { onACall: string; sameRoom: string };
  editable: boolean;
}

/** Whether people play in one room or on a call. */
export function Place({ setting, onACall, hints, editable }: PlaceProps) {
  const { change } = useGame<"millers-hollow" | "classic">();
  const text = t.unmoderatedSetup;
  const nameOf = (isCall: boolean) => (isCall ? text.onACall : text.sameRoom).label;
  const move = (isCall: boolean) =>
    change(() => ({ [setting]: isCall, ...!isCall && { deadSeeRoles: false } }));
  return (
    <section class="stack">
      <h2 class="eyebrow centred">{text.place}</h2>
      {editable
        ? (
          <Segments
            label={text.place}
            value={onACall}
            options={[false, true]}
            describe={nameOf}
            onChange={move}
          />
        )
        : <strong class="centred">{nameOf(onACall)}</strong>}
      <p class="note centred">{onACall ? hints.onACall : hints.sameRoom}</p>
      {editable && onACall && <LocalLinkWarning />}
    </section>
  );
}
