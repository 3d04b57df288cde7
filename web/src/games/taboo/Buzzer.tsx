import { useRoom } from "../../room/context.ts";
import { rasp } from "./cues.ts";
import { t } from "./messages/index.ts";
import { MoveButton } from "./MoveButton.tsx";
import { useTaboo } from "./useTaboo.ts";

/** Buzzes the live card, or takes that buzz back. */
export function Buzzer({ look }: { look: "buzzer" | "plain" }) {
  const { view, me, you, onCard } = useTaboo();
  const text = t.taboo.buzzer;
  // On a call the stage sounds the buzz, under the player's own mute and volume.
  const onTap = useRoom().room.onACall ? undefined : rasp;
  if (you !== null && view.buzzes.includes(you)) {
    return (
      <MoveButton look="plain" move={{ type: "clear-buzz", ...onCard, buzzer: you }}>
        {text.withdraw}
      </MoveButton>
    );
  }
  return (
    <MoveButton
      look={look}
      move={{ type: "buzz", ...onCard }}
      disabled={!me?.mayBuzz}
      onTap={onTap}
    >
      {me?.mayBuzz ? text.buzz : text.spent}
    </MoveButton>
  );
}

/** Names those whose buzz the giver has yet to answer. Until there is one, it shows `hint`. */
export function BuzzNews({ hint }: { hint: string }) {
  const { view, giver, isGiverElsewhere, nameOf } = useTaboo();
  const isBuzzed = view.buzzes.length > 0;
  return (
    <p class={isBuzzed ? "buzz-news buzz" : "buzz-news"} role="status">
      {isBuzzed ? t.taboo.buzzedBy(view.buzzes.map(nameOf)) : hint}
      {isBuzzed && isGiverElsewhere && ` ${t.taboo.sayItAloud(giver)}`}
    </p>
  );
}
