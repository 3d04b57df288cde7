import type { ComponentChildren } from "preact";
import { Tile, type TileNote, Tiles } from "../../ui/Tile.tsx";
import { t } from "./messages/index.ts";
import type { Selection } from "./useSelection.ts";

/** With more players than this, the tiles shrink to three in a row. */
const ROOMY_UP_TO = 12;

export interface Player {
  position: number;
  name: string;
  isMe: boolean;
  offline: boolean;
  /** A bot plays for this person. */
  hasStandIn?: boolean;
}

interface PlayerTile extends Player {
  /** Out of the game: the tile fades, and nobody needs to know that they are offline. */
  isOut?: boolean;
  picture?: ComponentChildren;
  notes?: TileNote[];
}

interface PlayerGridProps {
  players: readonly PlayerTile[];
  /** Turns the tiles of its targets into buttons. */
  selection?: Selection;
}

export function PlayerGrid({ players, selection }: PlayerGridProps) {
  return (
    <div class={players.length > ROOMY_UP_TO ? "crowd" : undefined}>
      <Tiles label={t.parts.players}>
        {players.map((player) => {
          const { position, name, picture, isOut } = player;
          return (
            <Tile
              key={position}
              number={position + 1}
              name={name}
              notes={notesOn(player)}
              picture={picture}
              faded={isOut}
              selected={selection?.selected.includes(position)}
              onSelect={selection?.targets.includes(position)
                ? () => selection.toggle(position)
                : undefined}
            />
          );
        })}
      </Tiles>
    </div>
  );
}

function notesOn({ isMe, offline, hasStandIn, isOut, notes = [] }: PlayerTile) {
  const presence: TileNote[] = [];
  if (isMe) presence.push({ text: t.lobby.you });
  if (offline && !isOut) presence.push({ text: t.lobby.offline, icon: "offline", tone: "danger" });
  if (hasStandIn && !isOut) presence.push({ text: t.lobby.standIn, icon: "bot" });
  return [...presence, ...notes];
}
