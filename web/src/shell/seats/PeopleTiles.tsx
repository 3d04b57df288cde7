import { t } from "../../messages/index.ts";
import type { SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { useTileOf } from "../../room/useTileOf.ts";
import { Table } from "../../ui/Table.tsx";

interface PeopleTilesProps {
  label: string;
  people: SeatView[];
  selected?: number[];
  onSelect: (seat: number) => void;
}

/** People to pick from, whether they are here or have gone. */
export function PeopleTiles({ label, people, selected, onSelect }: PeopleTilesProps) {
  const { isOffline } = useRoom(), tileOf = useTileOf();
  const tiles = people.map((seat) =>
    tileOf(seat.id, [
      seat.left ? { text: t.lobby.goneHome } : isOffline(seat) && { text: t.lobby.offline },
    ])
  );
  return <Table label={label} tiles={tiles} picking={{ selected, tap: onSelect }} />;
}
