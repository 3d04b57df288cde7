import { disc, sparkle } from "../../../ui/shapes.ts";
import { Scene, type SceneProps } from "../../parts/Scene.tsx";
import "./Village.css";

const STARS = [[24, 14], [70, 28], [118, 10], [214, 12], [258, 26], [332, 12]] as const;
const HOUSES = [[52, 16], [82, 22], [118, 14], [224, 15], [254, 21], [286, 13]] as const;
const PINES = [8, 24, 38, 156, 204, 322, 338, 352];
const GROUND = 64;

const house = ([x, height]: readonly [number, number]) =>
  `M${x} ${GROUND}v${-height}h-3l15-12 5 4v-5h4v8l6 5h-3V${GROUND}z`;
const litWindow = ([x, height]: readonly [number, number]) =>
  `M${x + 9} ${GROUND + 1 - height}h6v7h-6z`;
const pine = (x: number) => `M${x} ${GROUND - 28}l6 12h-3l7 16h-20l7-16h-3z`;

/** The skyline above every Werewolf screen. It takes its colours from the page's mood. */
export function Village() {
  return (
    <svg
      class="village"
      viewBox="0 0 360 64"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path class="village-stars" d={STARS.map(([x, y]) => sparkle(x, y, 3)).join("")} />
      <path class="village-orb" d={disc(180, 34, 21)} />
      <path class="village-hills" d="M0 44q50-20 110-2t130 2 120-6v26H0z" />
      <path
        class="village-houses"
        d={[...HOUSES.map(house), ...PINES.map(pine), "M0 64v-3h360v3z"].join("")}
      />
      <path class="village-windows" d={HOUSES.map(litWindow).join("")} />
    </svg>
  );
}

/** Every Werewolf screen has this layout, so that a glance at a neighbour's phone tells little. */
export function VillageScene(props: SceneProps) {
  return <Scene scenery={<Village />} {...props} />;
}
