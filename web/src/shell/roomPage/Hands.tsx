import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { HandQueue } from "../../room/HandQueue.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { settle } from "../../ui/settling.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import "./Hands.css";

/** These buttons change their meaning when they are tapped, so a double tap must count once. */
const once = (act: () => unknown) => () => {
  settle();
  act();
};

export function RaiseHand() {
  const { room, you, online, send } = useRoom();
  const isUp = room.hands.includes(you!), label = isUp ? t.call.lower : t.call.raise;
  return (
    <button
      class="icon-button raise-hand"
      type="button"
      data-up={isUp}
      aria-label={label}
      title={label}
      disabled={!online}
      onClick={once(() => send({ type: isUp ? "lower-hand" : "raise-hand" }))}
    >
      <Icon name="hand" />
    </button>
  );
}

/** The head of the queue. It stands in the top bar, so that a new hand moves nothing below. */
export function RaisedHands() {
  const { room: { hands }, seat } = useRoom(), isOpen = useSignal(false);
  return (
    <>
      <button class="grow row raised-hands" type="button" onClick={() => isOpen.value = true}>
        <Icon name="hand" />
        <HandQueue letters={40} />
      </button>
      <Lower id={hands[0]!} />
      {isOpen.value && (
        <Sheet title={t.call.hands} onClose={() => isOpen.value = false}>
          <ol>
            {hands.map((id, index) => (
              <li key={id} class="row raised-hand">
                <span class="note">{index + 1}.</span>
                <Fitted class="grow">{seat(id)?.name}</Fitted>
                <Lower id={id} />
              </li>
            ))}
          </ol>
        </Sheet>
      )}
    </>
  );
}

function Lower({ id }: { id: number }) {
  const { isHost, seat, send } = useRoom();
  if (!isHost) return null;
  return (
    <IconButton
      icon="check"
      label={t.call.lowerOf(seat(id)?.name ?? "?")}
      onClick={once(() => send({ type: "lower-hand", seat: id }))}
    />
  );
}
