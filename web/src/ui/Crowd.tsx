import type { ComponentChildren } from "preact";
import { colourOf } from "./Figure.tsx";
import { FIGURES, GRAVE } from "./figures.ts";
import { Icon } from "./Icon.tsx";
import { Name } from "./Name.tsx";
import { Picture } from "./Picture.tsx";
import "./Crowd.css";

export interface Onlooker {
  /** The seat's number, which gives the colour. */
  number: number;
  name: string;
  figure: number;
  isDead?: boolean;
  /** Stands out from the others. */
  isLit?: boolean;
  /** Held up beside the figure, such as a card that has been turned over. */
  picture?: ComponentChildren;
  count?: { value: number | string; label: string };
  mark?: { icon: "check" | "crown"; label: string };
  remark?: string;
  /** For screen readers. */
  status?: string;
}

interface CrowdProps {
  label: string;
  people: readonly Onlooker[];
  mostInARow: number;
}

/** People as their figures, in rows that are about equally long. */
export function Crowd({ label, people, mostInARow }: CrowdProps) {
  const rows = Math.ceil(people.length / mostInARow);
  const width = `${100 / Math.max(Math.ceil(people.length / rows), mostInARow / 2)}%`;
  return (
    <ul class="figures" aria-label={label} data-rows={Math.min(rows, 4)}>
      {people.map((
        { number, name, figure, isDead, isLit, picture, count, mark, remark, status },
        at,
      ) => (
        <li
          key={at}
          class="tv-seat"
          style={{ width }}
          data-colour={colourOf(number)}
          data-alive={!isDead}
          data-lit={isLit}
        >
          <div class="figure-spot">
            <Picture key={isDead} class="figure" shapes={isDead ? GRAVE : FIGURES[figure] ?? []} />
            {picture}
            {count && (
              <strong key={count.value} class="figure-count" role="img" aria-label={count.label}>
                {count.value}
              </strong>
            )}
            {mark && (
              <span class="figure-mark" role="img" aria-label={mark.label}>
                <Icon name={mark.icon} />
              </span>
            )}
          </div>
          {remark && <small class="figure-remark one-line">{remark}</small>}
          <p class="figure-name">
            <Name>{name}</Name>
          </p>
          {status && <span class="visually-hidden">{status}</span>}
        </li>
      ))}
    </ul>
  );
}
