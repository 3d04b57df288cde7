import { t } from "../messages/index.ts";
import { Fitted } from "../ui/Fitted.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useRoom } from "./context.ts";
import "./HandQueue.css";

/** The first of those who want to speak, as many as fit in so many letters. */
export function HandQueue({ letters }: { letters: number }) {
  const { room: { hands }, seat } = useRoom();
  const places = hands.map((id, index) => `${index + 1}.\u00A0${seat(id)?.name}`);
  const shown = places.filter((_, index) =>
    index === 0 || places.slice(0, index + 1).join(" · ").length <= letters
  );
  const more = places.length - shown.length;
  return (
    <>
      <span class="visually-hidden">{t.call.hands}</span>
      <Fitted class="hand-queue">{shown.join(" · ") + (more ? ` +${more}` : "")}</Fitted>
    </>
  );
}

export function TvHands() {
  const { room, you } = useRoom();
  if (room.hands.length === 0 || you !== null) return null;
  return (
    <aside class="row tv-hands" aria-label={t.call.hands}>
      <Icon name="hand" />
      <HandQueue letters={22} />
    </aside>
  );
}
