import { t } from "../../messages/index.ts";
import type { SeatView } from "../../protocol.gen.ts";
import { Tile, Tiles } from "../../ui/Tile.tsx";

interface PeopleTilesProps {
  label: string;
  people: SeatView[];
  onSelect: (seat: number) => void;
}

/** People to pick from, whether they are here or have gone. */
export function PeopleTiles({ label, people, onSelect }: PeopleTilesProps) {
  return (
    <Tiles label={label}>
      {people.map(({ id, name, left }, index) => (
        <Tile
          key={id}
          number={index + 1}
          name={name}
          notes={left ? [{ text: t.lobby.goneHome }] : []}
          onSelect={() => onSelect(id)}
        />
      ))}
    </Tiles>
  );
}
