import { useRoom } from "../../../room/context.ts";
import { useTileOf } from "../../../room/useTileOf.ts";
import { Table } from "../../../ui/Table.tsx";
import { t } from "../messages/index.ts";
import { type CastSettings, useSetup } from "./useSetup.ts";

/** Splits the village in two for the prejudiced manipulator. */
export function Groups() {
  const { room, present } = useRoom(), tileOf = useTileOf();
  const { settings, preview, change } = useSetup();
  const hostPlays = preview?.players === present.length;
  const players = present.filter(({ id }) => hostPlays || id !== room.host);
  const firstHalf = players.slice(0, Math.floor(players.length / 2)).map(({ id }) => id);
  const firstGroupOf = ({ firstGroup }: CastSettings) => firstGroup ?? firstHalf;

  function move(seat: number) {
    change((settings) => {
      const group = firstGroupOf(settings);
      return {
        firstGroup: group.includes(seat) ? group.filter((id) => id !== seat) : [...group, seat],
      };
    });
  }

  return (
    <>
      <p>{t.casting.groupsHint}</p>
      <Table
        label={t.casting.groups}
        picking={{ tap: move }}
        tiles={players.map(({ id }) =>
          tileOf(id, [{ text: t.werewolf.group(firstGroupOf(settings).includes(id) ? 1 : 2) }])
        )}
      />
    </>
  );
}
