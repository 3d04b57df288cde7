import { t } from "./messages/index.ts";
import { MoveButton } from "./MoveButton.tsx";
import { useTaboo } from "./useTaboo.ts";

/** Offers this phone to a giver whose phone has gone offline in mid-turn. */
export function TakeOver() {
  const { view, you, handOver } = useTaboo();
  if (you === null || !view.sparePhones.includes(you)) return null;
  const text = t.taboo.takeOver;
  return (
    <div class="panel stack">
      <p class="centred">{you === view.giver ? text.yours : text.hint(handOver)}</p>
      <MoveButton move={{ type: "take-over", turn: view.turn }}>{text.button}</MoveButton>
    </div>
  );
}
