import { useSelection } from "../../games/parts/useSelection.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { Button } from "../../ui/Button.tsx";
import { Table } from "../../ui/Table.tsx";
import { useTileOf } from "../../room/useTileOf.ts";
import { usePlayers } from "../../room/usePlayers.ts";

/** The host taps the players in the order in which they sit. */
export function Seating({ onDone }: { onDone: () => void }) {
  const { online, send } = useRoom();
  const { players } = usePlayers();
  const selection = useSelection(players.map(({ id }) => id), null), order = selection.selected;
  const tileOf = useTileOf();
  const tiles = players.map(({ id }) => {
    const place = order.indexOf(id) + 1;
    return tileOf(id, [{ text: place ? t.lobby.seat(place) : t.lobby.unseated }]);
  });

  async function save() {
    if (await send({ type: "arrange", seats: order })) onDone();
  }

  return (
    <>
      <p>{t.lobby.seatingHint}</p>
      <Table label={t.lobby.seating} tiles={tiles} picking={selection} />
      <Button look="primary" disabled={!online || order.length === 0} onClick={save}>
        {t.lobby.saveSeating}
      </Button>
    </>
  );
}
