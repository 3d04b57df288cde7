import { useState } from "preact/hooks";
import { type GameName, GAMES } from "../../games/index.ts";
import { fetchMyRooms, hideMyRoom } from "../../live/http.ts";
import { explain, t } from "../../messages/index.ts";
import type { MyRoom } from "../../protocol.gen.ts";
import { navigate, roomPath } from "../../route.ts";
import { Button } from "../../ui/Button.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { toast } from "../../ui/Toast.tsx";
import { lastRoom } from "../memory.ts";
import { BackToRoom } from "./BackToRoom.tsx";
import { KeepDays } from "./KeepDays.tsx";
import { usePages } from "./usePages.ts";

const ROOMS_AT_ONCE = 4;

/** The rooms in which this person has had a seat, the latest first. */
export function MyRooms() {
  const [hidden, setHidden] = useState(0);
  const { items: rooms, showMore } = usePages(fetchMyRooms, ROOMS_AT_ONCE, hidden);

  async function hide(code: string) {
    const { problem } = await hideMyRoom(code);
    if (problem) return toast(explain(problem));
    if (lastRoom.get() === code) lastRoom.set(null);
    setHidden(hidden + 1);
  }

  return (
    <>
      <BackToRoom key={hidden} />
      {rooms && rooms.length > 0 && (
        <section class="list" aria-label={t.home.myRooms}>
          <h2 class="eyebrow centred">{t.home.myRooms}</h2>
          {rooms.map((room) => (
            <Entry
              key={room.code}
              room={room}
              onHide={() => hide(room.code)}
            />
          ))}
          {showMore && <Button look="quiet" onClick={showMore}>{t.home.showMore}</Button>}
          <KeepDays />
        </section>
      )}
    </>
  );
}

function Entry({ room, onHide }: { room: MyRoom; onHide: () => void }) {
  const title = room.name || t.lobby.room(room.code);
  const facts = [
    room.game in GAMES && t.games[room.game as GameName].title,
    room.host && t.home.hostedBy(room.host),
    t.season.day(new Date(room.seenAt)),
  ];
  return (
    <div class="panel row my-room">
      <button class="grow open-my-room" type="button" onClick={() => navigate(roomPath(room.code))}>
        <strong dir="auto">{title}</strong>
        <span class="note">{facts.filter(Boolean).join(" · ")}</span>
      </button>
      <SheetButton icon="close" title={t.home.hideRoom(title)}>
        <p>{t.home.hideRoomHint(room.code)}</p>
        <Button look="primary" onClick={onHide}>{t.home.hide}</Button>
      </SheetButton>
    </div>
  );
}
