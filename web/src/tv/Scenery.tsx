import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Land } from "../ui/Landscape.tsx";
import { useMood } from "../ui/mood.ts";
import { disc, sparkle } from "../ui/shapes.ts";
import "./Scenery.css";

const HOURS = ["day", "dawn", "dusk", "night"] as const;
export type Hour = typeof HOURS[number];

const hour = signal<Hour>("dusk");

/** Sets the time of day behind the calling scene. */
export function useHour(now: Hour) {
  useMood(now);
  useLayoutEffect(() => void (hour.value = now), [now]);
}

const STARS = Array.from(
  { length: 46 },
  (_, n) => sparkle(n * 421 % 1280, 14 + n * 167 % 330, 2 + n % 4),
);

const cloud = (x: number, y: number) =>
  `M${x} ${y}a20 20 0 0 1 14-34 32 32 0 0 1 60-8 22 22 0 0 1 34 14 15 15 0 0 1 6 28z`;

/** One whole picture for each hour. They only fade into each other, which any TV can afford. */
export function Scenery() {
  return (
    <div class="scenery" aria-hidden="true">
      {HOURS.map((each) => (
        <div key={each} class="scenery-hour" data-hour={each} data-now={each === hour.value}>
          <svg class="scenery-orb" viewBox="0 0 100 100">
            <path class="scenery-glow" d={disc(50, 50, 50)} />
            <path
              d={each === "night"
                ? "M54 16a34 34 0 1 0 30 47 28 28 0 0 1-30-47z"
                : disc(50, 50, 36)}
            />
          </svg>
          <svg viewBox="0 0 1280 720" preserveAspectRatio="xMidYMid slice">
            {each === "night" ? <path class="scenery-stars" d={STARS.join("")} /> : (
              <path
                class="scenery-clouds"
                d={cloud(40, 150) + cloud(1110, 190) + cloud(250, 76)}
              />
            )}
            <g transform="translate(0 -110)">
              <Land />
            </g>
          </svg>
        </div>
      ))}
    </div>
  );
}

const CONFETTI = 24;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, n) => (
        <i
          key={n}
          data-colour={n % 6}
          style={{ left: `${n * 37 % 100}%`, animationDelay: `${n * 0.73 % 3}s` }}
        />
      ))}
    </div>
  );
}
