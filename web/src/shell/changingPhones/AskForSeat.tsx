import { useSignal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { Tile, Tiles } from "../../ui/Tile.tsx";
import "./changingPhones.css";

/** Lets a player on a new phone or browser ask the host for their old seat. */
export function AskForSeat() {
  const { room, present, seat, isOffline, send } = useRoom();
  const tag = useSignal<string | null>(null);
  const request = room.seatRequests.find((request) => request.tag === tag.value);
  const text = t.room.changingPhones;

  async function ask(seat: number) {
    const fresh = String(1000 + Math.floor(9000 * Math.random()));
    if (await send({ type: "ask-for-seat", seat, tag: fresh })) tag.value = fresh;
  }

  return (
    <SheetButton icon="phone" title={text.alreadyPlaying} label={text.alreadyPlaying}>
      <div class="stack" role="status">
        {request
          ? (
            <>
              <p>
                {request.seat === room.host
                  ? text.hostsSeat
                  : text.showTag(seat(room.host)?.name ?? t.lobby.host)}
              </p>
              <p class="seat-tag">{request.tag}</p>
            </>
          )
          : <p>{tag.value ? text.declined : text.whoAreYou}</p>}
      </div>
      <Tiles label={t.lobby.people}>
        {present.map((each, index) =>
          !each.isBot && (
            <Tile
              key={each.id}
              number={index + 1}
              name={each.name}
              notes={isOffline(each) ? [{ text: t.lobby.offline, icon: "offline" }] : []}
              selected={each.id === request?.seat}
              onSelect={() => ask(each.id)}
            />
          )
        )}
      </Tiles>
    </SheetButton>
  );
}
