import { useEffect } from "preact/hooks";
import type { WordCard } from "../../protocol.gen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { shake } from "./cues.ts";
import { LiveCard } from "./LiveCard.tsx";
import { t } from "./messages/index.ts";
import { MoveButton } from "./MoveButton.tsx";
import { Stage } from "./Stage.tsx";
import { useTaboo } from "./useTaboo.ts";
import { useRootClass } from "../../ui/useRootClass.ts";
import "./Giver.css";

export function Giver({ card }: { card: WordCard }) {
  const { view, onCard, nameOf } = useTaboo();
  const text = t.taboo.giver;
  const isBuzzed = view.buzzes.length > 0;
  useEffect(() => void (isBuzzed && shake()), [isBuzzed]);

  useRootClass("giving");

  const foot = (
    <div class="givers-buttons">
      <div class="buzzes" role="alert">
        {isBuzzed && (
          <div class="buzz row">
            <strong class="grow">{t.taboo.buzzedBy(view.buzzes.map(nameOf))}</strong>
            <MoveButton look="plain" move={{ type: "clear-buzzes", ...onCard }}>
              {text.acknowledge}
            </MoveButton>
          </div>
        )}
      </div>
      <div class="verdicts">
        <MoveButton look="plain" move={{ type: "discard", ...onCard }}>
          {isBuzzed ? text.giveUp : text.skip}
        </MoveButton>
        <MoveButton look="correct" move={{ type: "complete", ...onCard }} disabled={isBuzzed}>
          <Icon name="check" />
          {text.correct}
        </MoveButton>
      </div>
    </div>
  );
  return (
    <Stage title={text.title} foot={foot}>
      <LiveCard card={card} />
    </Stage>
  );
}
