import { t } from "../messages/index.ts";
import { volumes } from "./sound.ts";

export function Volumes() {
  return (
    <>
      {(["music", "narrator"] as const).map((name) => (
        <label key={name} class="row setting volume">
          <span class="grow">{t.tv.sound[name]}</span>
          <input
            type="range"
            min={0}
            max={1}
            step={0.1}
            value={volumes[name].value}
            onInput={(event) => volumes[name].value = event.currentTarget.valueAsNumber}
          />
        </label>
      ))}
    </>
  );
}
