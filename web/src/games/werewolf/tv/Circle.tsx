import type { ComponentChildren } from "preact";
import { t } from "../../../messages/index.ts";
import { densityFor, Name } from "../../../tv/Name.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import type { Villager } from "../model.ts";
import { Portrait } from "../Portrait.tsx";
import type { SeatMarks } from "./model.ts";
import { wordsOf } from "../roleWords.ts";
import "./Circle.css";

/** Of all the seats, the share along the top, and again along the bottom. */
const ROW_SHARE = 0.25;
const LONGEST_ROW = 8;
const LONG_REMARK = 15;

type Seated = Villager & SeatMarks;

interface CircleProps {
  villagers: Seated[];
  inSpotlight?: number;
  winners?: number[];
  children: ComponentChildren;
}

/** The players in seating order, clockwise round the screen's edge, which leaves room for names. */
export function Circle({ villagers, inSpotlight, winners = [], children }: CircleProps) {
  return (
    <div class="tv-circle" data-crowd={densityFor(villagers.length)}>
      <div class="tv-square">{children}</div>
      {Object.entries(sidesOf(villagers)).map(([side, seated]) => (
        <ul key={side} class={`tv-side tv-side-${side}`} aria-label={t.parts.players}>
          {seated.map((villager) => (
            <Seat
              key={villager.position}
              villager={villager}
              hasWon={winners.includes(villager.position)}
              isLit={villager.position === inSpotlight}
            />
          ))}
        </ul>
      ))}
    </div>
  );
}

function sidesOf(villagers: Seated[]) {
  const row = Math.min(Math.ceil(villagers.length * ROW_SHARE), LONGEST_ROW);
  const column = Math.floor((villagers.length - 2 * row) / 2);
  const rest = [...villagers];
  const top = rest.splice(0, villagers.length - row - 2 * column);
  return { top, right: rest.splice(0, column), bottom: rest.splice(0, row), left: rest };
}

function Seat(
  { villager, hasWon, isLit }: { villager: Seated; hasWon: boolean; isLit: boolean },
) {
  const { name, alive, role, sheriff, banned, group, isDone } = villager;
  const note = villager.note ?? (banned ? t.werewolf.banned : group && t.werewolf.group(group));
  const face = role ?? (alive ? sheriff && "sheriff" : "ghost");
  const roleName = role && wordsOf(role).name;
  const title = alive && sheriff && t.werewolf.sheriff;
  const standIn = alive && villager.hasStandIn && t.lobby.standIn;
  const remark = [standIn, title, note, roleName].filter(Boolean).join(" · ");
  return (
    <li class="row panel tv-card tv-seat" data-alive={alive} data-lit={isLit || hasWon}>
      {face && <Portrait of={face} size="small" />}
      <span class="tv-seat-text">
        <Name>{name}</Name>
        {remark && <small data-long={remark.length > LONG_REMARK}>{remark}</small>}
      </span>
      {!alive && <span class="visually-hidden">{t.werewolf.dead}</span>}
      {isDone && <Mark icon="check" label={t.lobby.ready} />}
      {hasWon && <Mark icon="crown" label={t.werewolf.winner} />}
    </li>
  );
}

function Mark({ icon, label }: { icon: "check" | "crown"; label: string }) {
  return (
    <span class="tv-seat-mark" role="img" aria-label={label}>
      <Icon name={icon} />
    </span>
  );
}
