import { LocalLinkWarning } from "../../../../room/LocalLinkWarning.tsx";
import { useGame } from "../../../../room/useGame.ts";
import { Segments } from "../../../../ui/fields.tsx";
import { t } from "./messages/index.ts";
import type { TimedName } from "../useTimed.ts";

/** Whether people play in one room or on a call. */
export function Place({ editable }: { editable: boolean }) {
  const { room, settings: { onACall }, change } = useGame<TimedName>();
  const text = t.timedLobby;
  const wordsOf = (isCall: boolean) => isCall ? text.onACall : text.sameRoom;
  const hint = onACall && room.game === "classic" ? t.classic.onACall : wordsOf(onACall).hint;
  return (
    <section class="stack">
      <h3>{text.place}</h3>
      {editable
        ? (
          <Segments
            label={text.place}
            value={onACall}
            options={[false, true]}
            describe={(isCall) => wordsOf(isCall).label}
            onChange={(onACall) =>
              change(() => ({ onACall, ...!onACall && { deadSeeRoles: false } }))}
          />
        )
        : <strong class="centred">{wordsOf(onACall).label}</strong>}
      <p class="note centred">{hint}</p>
      {editable && onACall && <LocalLinkWarning />}
    </section>
  );
}
