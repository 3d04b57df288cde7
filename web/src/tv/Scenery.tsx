import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useMood } from "../ui/mood.ts";
import { disc, sparkle } from "../ui/shapes.ts";
import { useRoom } from "../room/context.ts";
import "./Scenery.css";

const HOURS = ["day", "dawn", "dusk", "night"] as const;
export type Hour = typeof HOURS[number];

const hour = signal<Hour>("dusk");

/** Sets the time of day behind the calling scene. */
export function useHour(now: Hour) {
  useMood(now === "night" ? "night" : "day");
  useLayoutEffect(() => void (hour.value = now), [now]);
}

const GROUND = 452;
/** Each house's left edge, width and height. */
const HOUSES = [[70, 74, 52], [154, 60, 70], [224, 62, 40], [996, 58, 42], [1064, 76, 52], [
  1150,
  56,
  68,
]] as const;
const PINES = [[14, 96], [46, 64], [1228, 74], [1264, 104]] as const;
const STARS = Array.from(
  { length: 46 },
  (_, n) => sparkle(n * 421 % 1280, 14 + n * 167 % 330, 2 + n % 4),
);

type House = readonly [number, number, number];
const walls = ([x, width, height]: House) => `M${x} ${GROUND}v${-height}h${width}v${height}z`;
const roof = ([x, width, height]: House) =>
  `M${x - 8} ${GROUND - height}l${width / 2 + 8} -34 ${width / 4} 14v-14h10v22L${x + width + 8} ${
    GROUND - height
  }z`;
const windows = ([x, width, height]: House) =>
  [12, width - 26].map((left) => `M${x + left} ${GROUND - height + 12}h14v16h-14z`).join("");
const pine = ([x, height]: readonly [number, number]) => {
  const step = height / 3;
  return `M${x} ${GROUND - height}l${step / 2} ${step}h-7l${step / 2} ${step}h-7L${
    x + step
  } ${GROUND}` +
    `H${x - step}L${x - step + 14} ${GROUND - step}l-7 0 ${step / 2} ${-step}h-7z`;
};
const cloud = (x: number, y: number) =>
  `M${x} ${y}a20 20 0 0 1 14-34 32 32 0 0 1 60-8 22 22 0 0 1 34 14 15 15 0 0 1 6 28z`;

/** One whole picture for each hour. They only fade into each other, which any TV can afford. */
export function Scenery() {
  // The green has to be deep enough for everybody to stand on.
  const people = useRoom().present.length;
  const lift = people > 16 ? 130 : people > 8 ? 80 : 20;
  return (
    <div class="scenery" style={{ "--lift": `${lift / 16}rem` }} aria-hidden="true">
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
            <g transform={`translate(0 ${-lift})`}>
              <path class="scenery-far" d="M0 372q150-70 330 6t330 24 300-30 320-24v200H0z" />
              <path class="scenery-near" d="M0 420q200-44 420 0t440 4 420-18v150H0z" />
              <path class="scenery-pines" d={PINES.map(pine).join("")} />
              <path class="scenery-walls" d={HOUSES.map(walls).join("")} />
              <path class="scenery-roofs" d={HOUSES.map(roof).join("")} />
              <path class="scenery-windows" d={HOUSES.map(windows).join("")} />
              <path class="scenery-ground" d="M0 448q640-8 1280 0v460H0z" />
              <path class="scenery-green" d="M40 900Q-20 490 640 484 1300 490 1240 900z" />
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
