import { t } from "../../messages/index.ts";
import "./choices.css";

interface PlaceProps {
  onACall: boolean;
  /** What the chosen place means in this game. */
  hint: string;
  /** Left out for those who may only read. */
  onChange?: (onACall: boolean) => void;
}

/** Whether people play in one room or on a call. */
export function Place({ onACall, hint, onChange }: PlaceProps) {
  const text = t.unmoderatedSetup;
  const nameOf = (isCall: boolean) => (isCall ? text.onACall : text.sameRoom).label;
  return (
    <section class="stack">
      <h2 class="eyebrow centred">{text.place}</h2>
      {onChange
        ? (
          <div class="setup-choices" role="group" aria-label={text.place}>
            {[false, true].map((isCall) => (
              <button
                key={isCall}
                type="button"
                aria-pressed={isCall === onACall}
                onClick={() => onChange(isCall)}
              >
                {nameOf(isCall)}
              </button>
            ))}
          </div>
        )
        : <strong class="centred">{nameOf(onACall)}</strong>}
      <p class="note centred">{hint}</p>
    </section>
  );
}
