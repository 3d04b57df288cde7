import { useGame } from "../../../../room/useGame.ts";
import { ActionButton } from "../../../parts/Action.tsx";
import { LineUp, Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { VillageScene } from "../../village/Village.tsx";
import type { TimedName } from "../useTimed.ts";
import type { ShownSlide } from "./useIntroduction.ts";
import "../../news/spotlight.css";

/** The introduction on a phone. */
export function Introduction({ slide }: { slide: ShownSlide }) {
  const { isHost, move } = useGame<TimedName>();
  const { progress, title, text, pictures } = slide;
  const skip = {
    label: t.introduction.skip,
    run: () => move({ type: "skip-introduction" }),
  };
  const foot = isHost
    ? <ActionButton action={skip} look="plain" />
    : <p class="note centred">{t.introduction.cardComesNext}</p>;
  return (
    <VillageScene when={progress} title={title} foot={foot}>
      <div class="spotlight" role="status">
        <div>
          {pictures.length > 1
            ? <LineUp of={pictures} />
            : <Portrait of={pictures[0]!} size="large" />}
        </div>
        <p class="spotlight-line">{text}</p>
      </div>
    </VillageScene>
  );
}
