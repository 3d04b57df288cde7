import { type Picking, Table } from "../../../ui/Table.tsx";
import type { AnyRole } from "../messages/roleWords.ts";
import { Portrait } from "../art/Portrait.tsx";

interface ChoicesProps {
  label: string;
  picking: Picking & { targets: readonly number[] };
  nameOf: (target: number) => string;
  pictureOf: (target: number) => AnyRole;
}

/** Cards or sides to pick from. */
export function Choices({ label, picking, nameOf, pictureOf }: ChoicesProps) {
  const tiles = picking.targets.map((id) => ({
    id,
    name: nameOf(id),
    picture: <Portrait of={pictureOf(id)} size="small" />,
  }));
  return <Table label={label} tiles={tiles} picking={picking} />;
}
