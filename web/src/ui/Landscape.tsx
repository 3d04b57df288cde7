import "./Landscape.css";

const GROUND = 452;
/** Each house's left edge, width and height. */
const HOUSES = [[70, 74, 52], [154, 60, 70], [224, 62, 40], [996, 58, 42], [1064, 76, 52], [
  1150,
  56,
  68,
]] as const;
const PINES = [[14, 96], [46, 64], [1228, 74], [1264, 104]] as const;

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

/** Hills, houses and the green, on a sheet 1280 wide. They take their colours from the hour. */
export function Land() {
  return (
    <>
      <path class="land-far" d="M0 372q150-70 330 6t330 24 300-30 320-24v200H0z" />
      <path class="land-near" d="M0 420q200-44 420 0t440 4 420-18v150H0z" />
      <path class="land-pines" d={PINES.map(pine).join("")} />
      <path class="land-walls" d={HOUSES.map(walls).join("")} />
      <path class="land-roofs" d={HOUSES.map(roof).join("")} />
      <path class="land-windows" d={HOUSES.map(windows).join("")} />
      <path class="land-ground" d="M0 448q640-8 1280 0v460H0z" />
      <path class="land-green" d="M40 900Q-20 490 640 484 1300 490 1240 900z" />
    </>
  );
}

/** The TV's horizon, as a strip for a phone or a laptop. */
export function Landscape() {
  return (
    <svg
      class="landscape"
      viewBox="0 330 1280 130"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <Land />
    </svg>
  );
}
