import type { Tally } from "../../../protocol.gen.ts";
import { Crowd, type Onlooker } from "../../../ui/Crowd.tsx";
import { Portrait } from "../art/Portrait.tsx";
import type { Villager } from "../knowledge/villagers.ts";
import { t, wordsFor } from "../messages/index.ts";
import { wordsOf } from "../messages/roleWords.ts";

/** In a larger crowd, a card’s picture has to speak for itself. */
const MOST_WITH_ROLE_NAMES = 20;

/** What the moment adds to the village. */
export interface Marks {
  /** Those who have voted, or are ready. */
  done?: number[];
  totals?: readonly Tally[];
  notes?: Partial<Record<number, string>>;
  lit?: number[];
  winners?: number[];
}

interface VillagersProps extends Marks {
  players: Villager[];
  mostInARow: number;
}

/** The players as figures, in seating order. */
export function Villagers({ players, mostInARow, ...marks }: VillagersProps) {
  const people = players.map((player) =>
    onlookerOf(player, marks, players.length > MOST_WITH_ROLE_NAMES)
  );
  return <Crowd label={t.parts.players} people={people} mostInARow={mostInARow} />;
}

function onlookerOf(player: Villager, marks: Marks, isCrowded: boolean): Onlooker {
  const { done, totals, notes, lit, winners } = marks;
  const { position, name, figure, alive, role, sheriff, banned, group, hasStandIn } = player;
  const text = t.werewolf;
  const votes = totals?.find(({ candidate }) => candidate === position)?.votes;
  const face = role ?? (alive && sheriff && "sheriff");
  const roleName = role && wordsOf(role).name;
  const remarks = [
    alive && hasStandIn && t.lobby.standIn,
    !isCrowded && roleName,
    ...winners ? [] : [
      alive && sheriff && wordsFor("mark:sheriff"),
      notes?.[position] ?? (banned ? wordsFor("mark:cant-vote") : group && text.group(group)),
    ],
  ];
  const readyMark = done?.includes(position)
    ? { icon: "check", label: t.lobby.ready } as const
    : undefined;
  return {
    number: position + 1,
    name,
    figure,
    isDead: !alive,
    isLit: lit?.includes(position),
    picture: face && <Portrait of={face} size="small" />,
    count: votes ? { value: votes, label: t.parts.votes(votes) } : undefined,
    mark: winners?.includes(position) ? { icon: "crown", label: text.winner } : readyMark,
    remark: remarks.filter(Boolean).join(" · "),
    status: [isCrowded && roleName, !alive && text.dead].filter(Boolean).join(", "),
  };
}
