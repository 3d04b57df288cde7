import type { Ballot, Tally } from "../../../protocol.gen.ts";
import { botNote, handNote, presenceNotes } from "../../../room/useTileOf.ts";
import type { Tile } from "../../../ui/Tile.tsx";
import { Portrait } from "../art/Portrait.tsx";
import type { Villager } from "../knowledge/villagers.ts";
import { t, wordsFor } from "../messages/index.ts";
import { wordsOf } from "../messages/roleWords.ts";

/** What the moment adds to the village. */
export interface Marks {
  /** Those who have voted, or are ready. */
  done?: { players: number[]; text: string };
  totals?: readonly Tally[];
  ballots?: readonly Ballot[];
  notes?: Partial<Record<number, string>>;
  /** Those who vote to spare the accused. */
  spares?: readonly number[];
  /** The ballots are shown one after the other. */
  goesRound?: boolean;
  lit?: number[];
  /** The living who are not among these step back. */
  inFocus?: number[];
  winners?: number[];
}

/** A figure and a name, and nothing else. */
export const plainTile = ({ position, name, figure }: Villager): Tile => ({
  id: position,
  number: position + 1,
  name,
  figure,
});

/** The players as this viewer knows them. */
export function tilesOf(players: Villager[], marks: Marks = {}): Tile[] {
  const { done, totals, ballots, spares, notes, lit, inFocus, winners } = marks, text = t.werewolf;
  return players.map((player) => {
    const { position, alive, isMe, role, sheriff, banned, group } = player;
    const votes = totals?.find(({ candidate }) => candidate === position)?.votes;
    const pointsAt = ballots?.find(({ voter }) => voter === position)?.candidate;
    const remarks = winners ? [] : [
      pointsAt !== undefined
        ? `→ ${players[pointsAt]!.name}`
        : spares?.includes(position)
        ? t.trials.spare
        : notes?.[position],
      banned && wordsFor("mark:cant-vote"),
      group && text.group(group),
    ];
    return {
      ...plainTile(player),
      picture: role && <Portrait of={role} size="small" />,
      isDead: !alive,
      isLit: lit?.includes(position),
      isFaded: alive && inFocus?.includes(position) === false,
      count: votes ? { value: votes, label: t.parts.votes(votes) } : undefined,
      pointsAt,
      notes: [
        ...presenceNotes(alive ? player : { isMe }),
        ...[role && wordsOf(role).name, ...remarks].map((text) => text ? { text } : null),
        botNote(player),
        handNote(player.hasHandUp),
        !alive && { text: text.dead, isPictured: true },
        alive && sheriff &&
        { text: wordsFor("mark:sheriff"), badge: <Portrait of="sheriff" size="small" /> },
        winners?.includes(position) && { text: text.winner, badge: "crown" },
        pointsAt === undefined && !spares?.includes(position) && done?.players.includes(position) &&
        { text: done.text, badge: "check" },
      ],
    };
  });
}
