import type { ComponentChildren } from "preact";
import "./SeatingCircle.css";

interface SeatingCircleProps {
  label: string;
  /** List items, in seating order. */
  seats: ComponentChildren[];
  /** Stands on the table. */
  children: ComponentChildren;
}

/** The seats clockwise round a table, three at each end. */
export function SeatingCircle({ label, seats, children }: SeatingCircleProps) {
  const end = Math.min(3, Math.floor(seats.length / 2) - 1);
  const rest = [...seats];
  const sides = {
    top: rest.splice(0, end),
    right: rest.splice(0, Math.ceil(seats.length / 2) - end),
    bottom: rest.splice(0, end),
    left: rest,
  };
  return (
    <div class="ring" role="group" aria-label={label}>
      {Object.entries(sides).map(([side, seated]) => (
        <ul key={side} class={`ring-${side}`}>{seated}</ul>
      ))}
      <div class="ring-table stack">{children}</div>
    </div>
  );
}
