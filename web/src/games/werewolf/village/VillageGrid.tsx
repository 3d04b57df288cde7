import type { TileNote } from "../../../ui/Tile.tsx";
import { PlayerGrid } from "../../parts/PlayerGrid.tsx";
import type { Selection } from "../../parts/useSelection.ts";
import { Portrait } from "../art/Portrait.tsx";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import type { Villager } from "../knowledge/villagers.ts";
import { t, wordsFor } from "../messages/index.ts";
import { wordsOf } from "../messages/roleWords.ts";

interface VillageGridProps {
  game: WerewolfGame;
  selection?: Selection;
  noteOn?: (position: number) => TileNote[];
}

/** The village as this viewer knows it. */
export function VillageGrid({ game, selection, noteOn }: VillageGridProps) {
  const tiles = game.players.map((player) => ({
    ...player,
    isOut: !player.alive,
    picture: player.role && <Portrait of={player.role} size="small" />,
    notes: [...standingOf(player, game), ...noteOn?.(player.position) ?? []],
  }));
  return <PlayerGrid players={tiles} selection={selection} />;
}

export function standingOf(player: Villager, { victory }: WerewolfGame) {
  const text = t.werewolf;
  const notes: TileNote[] = [];
  if (player.role) notes.push({ text: wordsOf(player.role).name });
  if (!player.alive) notes.push({ text: text.dead, icon: "ghost" });
  if (victory?.players.includes(player.position)) {
    notes.push({ text: text.winner, icon: "check", tone: "good" });
  }
  if (player.sheriff) notes.push({ text: wordsFor("mark:sheriff"), icon: "crown", tone: "good" });
  if (player.banned) notes.push({ text: wordsFor("mark:cant-vote"), tone: "danger" });
  if (player.group) notes.push({ text: text.group(player.group) });
  return notes;
}
