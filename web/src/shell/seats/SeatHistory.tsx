import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { useNotices } from "../../room/useNotices.ts";

/** Who has had which seat during the game on the table, so that no move goes unseen. */
export function SeatHistory() {
  const { room } = useRoom();
  const notices = useNotices().filter(({ at }) => at >= (room.startedAt ?? 0));
  if (notices.length === 0) return null;
  return (
    <section class="panel list">
      <h3>{t.room.notices.title}</h3>
      {notices.map(({ text }, index) => <p key={index}>{text}</p>)}
    </section>
  );
}
