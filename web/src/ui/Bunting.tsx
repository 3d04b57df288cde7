import type { Paint } from "./shapes.ts";

const WIDTH = 360;
const FLAG = 30;
const PAINTS: Paint[] = ["red", "gold", "teal", "violet"];

/** How low the string hangs at `x`: two swags across the screen. */
const sag = (x: number) => 2 + 14 * Math.abs(Math.sin(2 * Math.PI * x / WIDTH));

export function Bunting() {
  const starts = Array.from({ length: WIDTH / FLAG }, (_, index) => index * FLAG);
  return (
    <svg viewBox={`0 0 ${WIDTH} 44`} aria-hidden="true">
      {starts.map((x, index) => {
        const [middle, end] = [x + FLAG / 2, x + FLAG];
        return (
          <path
            key={x}
            d={`M${x} ${sag(x)}L${middle} ${sag(middle) + 26}L${end} ${sag(end)}z`}
            fill={`var(--paint-${PAINTS[index % PAINTS.length]})`}
          />
        );
      })}
    </svg>
  );
}
