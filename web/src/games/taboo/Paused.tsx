import type { Pause } from "../../protocol.gen.ts";
import { Picture } from "../../ui/Picture.tsx";
import { emblem } from "./emblem.ts";
import { t } from "./messages/index.ts";
import { MoveButton } from "./MoveButton.tsx";
import { Stage } from "./Stage.tsx";
import { useTaboo } from "./useTaboo.ts";

export function Paused({ pause }: { pause: Pause }) {
  const { hasControls, settings, giver, isGiverElsewhere, reasonFor } = useTaboo();
  const { isAutomatic } = pause;
  const text = t.taboo.pause;
  const resume = (
    <MoveButton look={isAutomatic ? "plain" : "primary"} move={{ type: "resume-game" }}>
      {isAutomatic ? text.resumeAnyway : text.resume}
    </MoveButton>
  );
  return (
    <Stage title={text.title} foot={hasControls && resume}>
      <div class="hero" role="status">
        <Picture class="taboo-emblem" shapes={emblem} />
        <h2>{reasonFor(pause)}</h2>
        <p>{isAutomatic ? text.untilBack : settings.hostControls ? text.onlyHost : text.anyone}</p>
        {isGiverElsewhere && <p>{t.taboo.sayItAloud(giver)}</p>}
      </div>
    </Stage>
  );
}
