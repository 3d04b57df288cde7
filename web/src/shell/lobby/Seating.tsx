import { useSelection } from "../../games/parts/useSelection.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Tile, Tiles } from "../../ui/Tile.tsx";
import { usePlayers } from "../../room/usePlayers.ts";

/** The host taps the players in the order in which they sit. */
export function Seating({ onDone }: { onDone: () => void }) {
  const { online, send } = useRoom();
  const { players } = usePlayers();
  const { selected: order, toggle } = useSelection(players.map(({ id }) => id), null);

  async function save() {
    if (await send({ type: "arrange", seats: order })) onDone();
  }

  return (
    <>
      <p>{t.lobby.seatingHint}</p>
      <Tiles label={t.lobby.seating}>
        {players.map(({ id, name }) => {
          const place = order.indexOf(id) + 1;
          return (
            <Tile
              key={id}
              number={place}
              name={name}
              picture={place ? undefined : "?"}
              notes={[
                place ? { text: t.lobby.seat(place), tone: "good" } : { text: t.lobby.unseated },
              ]}
              onSelect={() => toggle(id)}
            />
          );
        })}
      </Tiles>
      <Button look="primary" disabled={!online || order.length === 0} onClick={save}>
        {t.lobby.saveSeating}
      </Button>
    </>
  );
}
