import { FIGURES } from "./figures.ts";
import { Picture } from "./Picture.tsx";

const SEAT_COLOURS = 6;

/** Seats are numbered from 1. */
export const colourOf = (number: number) => number % SEAT_COLOURS;

export function Figure({ figure, number }: { figure: number; number: number }) {
  return <Picture class="figure" data-colour={colourOf(number)} shapes={FIGURES[figure] ?? []} />;
}
