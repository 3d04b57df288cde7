import { t } from "../../messages/index.ts";
import type { Role } from "../../protocol.gen.ts";
import { Tile, type TileNote, Tiles } from "../../ui/Tile.tsx";
import { Portrait } from "./Portrait.tsx";

/** With more players than this, the tiles shrink to three in a row. */
const ROOMY_UP_TO = 12;

export interface Player {
  position: number;
  name: string;
  alive: boolean;
  /** Set once everyone knows it. */
  role: Role | null;
  isMe: boolean;
  offline: boolean;
}

/** A choice of one player among `targets`. */
export interface Choice {
  targets: readonly number[];
  selected: number | null;
  toggle(position: number): void;
  clear(): void;
}

/** A choice of one player, or of several. */
export interface Selection extends Pick<Choice, "targets" | "toggle"> {
  selected: number | null | readonly number[];
}

interface PlayerGridProps {
  players: readonly Player[];
  choice?: Selection;
  noteOn?: (position: number) => TileNote[];
}

export function PlayerGrid({ players, choice, noteOn }: PlayerGridProps) {
  return (
    <div class={players.length > ROOMY_UP_TO ? "crowd" : undefined}>
      <Tiles label={t.werewolf.players}>
        {players.map((player) => {
          const { position, name, alive, role } = player;
          return (
            <Tile
              key={position}
              number={position + 1}
              name={name}
              notes={[...publicNotes(player), ...noteOn?.(position) ?? []]}
              picture={role && <Portrait of={role} size="small" />}
              faded={!alive}
              selected={[choice?.selected].flat().includes(position)}
              onSelect={choice?.targets.includes(position)
                ? () => choice.toggle(position)
                : undefined}
            />
          );
        })}
      </Tiles>
    </div>
  );
}

function publicNotes({ alive, role, isMe, offline }: Player) {
  const notes: TileNote[] = [];
  if (isMe) notes.push({ text: t.lobby.you });
  if (role) notes.push({ text: t.werewolf.roles[role].name });
  if (!alive) notes.push({ text: t.werewolf.dead, icon: "ghost" });
  else if (offline) notes.push({ text: t.lobby.offline, icon: "offline", tone: "danger" });
  return notes;
}
