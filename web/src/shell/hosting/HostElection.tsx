import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { useIsPast } from "../../room/useIsPast.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { Tile, Tiles } from "../../ui/Tile.tsx";
import "./hosting.css";

/** Once the host has been away for a while, the others can vote for a new one. */
export function HostElection() {
  const { room, seat } = useRoom();
  const isOpen = useIsPast(room.hostReplaceableFrom);
  const text = t.room.hostElection;
  return (
    <div role="status">
      {isOpen && (
        <div class="row room-banner">
          <p class="grow">{text.away(seat(room.host)?.name ?? t.lobby.host)}</p>
          <SheetButton icon="crown" title={text.choose} label={text.choose}>
            <Candidates />
          </SheetButton>
        </div>
      )}
    </div>
  );
}

function Candidates() {
  const { present, you, seat, send } = useRoom();
  const voters = present.filter((each) => each.online && each.hasPhone);
  const text = t.room.hostElection;
  return (
    <>
      <p>{text.hint(Math.floor(voters.length / 2) + 1)}</p>
      <Tiles label={t.lobby.people}>
        {voters.map((each) => (
          <Tile
            key={each.id}
            number={present.indexOf(each) + 1}
            name={each.name}
            notes={[{ text: text.votes(voters.filter(({ backs }) => backs === each.id).length) }]}
            selected={seat(you)?.backs === each.id}
            onSelect={() => send({ type: "back-host", seat: each.id })}
          />
        ))}
      </Tiles>
    </>
  );
}
