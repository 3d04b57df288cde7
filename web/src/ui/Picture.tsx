import { type Paint, pathOf, type Shape, SHEET } from "./shapes.ts";

interface PictureProps {
  class: string;
  "data-colour"?: number;
  shapes: readonly Shape[];
}

const token = (paint: Paint) => `var(--paint-${paint})`;

/** Drawn as inline SVG, because fetching an image could reveal a secret role. */
export function Picture({ shapes, ...rest }: PictureProps) {
  return (
    <svg {...SHEET} aria-hidden="true" {...rest}>
      {shapes.map((shape, index) => <path key={index} {...pathOf(shape, token)} />)}
    </svg>
  );
}
