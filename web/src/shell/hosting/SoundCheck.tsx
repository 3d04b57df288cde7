import type { SoundCheckProps } from "../../room/closedEyes.ts";
import { useRoom } from "../../room/context.ts";
import { caption, testSound } from "../../tv/narration.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { ShowOnTv } from "../links/ShowOnTv.tsx";
import { t } from "./messages/index.ts";
import { isSoundChecked, NarratorSwitch, useNarrator } from "./PhoneNarrator.tsx";

/** Before a game with closed eyes: find a narrator, and make sure that everybody hears it. */
export function SoundCheck({ onPassed, onClose }: SoundCheckProps) {
  const { hasNarrator, hasStage } = useRoom().room, { isNarrating } = useNarrator();
  const text = t.soundCheck;

  function confirm() {
    isSoundChecked.value = true;
    onPassed();
  }

  return (
    <Sheet title={text.title} onClose={onClose}>
      <p role="status">
        {!hasNarrator ? text.choose : isNarrating ? text.onThisPhone : text.onTheTv}
      </p>
      {!hasNarrator && !hasStage && <ShowOnTv />}
      {hasNarrator && isNarrating && (
        <>
          <Button icon="play" onClick={testSound}>{text.sample}</Button>
          {caption.value && <p class="note centred" role="status">{caption.value}</p>}
        </>
      )}
      {hasNarrator && (
        <>
          <h3>{text.question}</h3>
          <Button look="primary" onClick={confirm}>{text.yes}</Button>
          <p class="note">{text.noVoice}</p>
        </>
      )}
      <NarratorSwitch />
      {!hasNarrator && <Button look="quiet" onClick={onPassed}>{text.without}</Button>}
    </Sheet>
  );
}
