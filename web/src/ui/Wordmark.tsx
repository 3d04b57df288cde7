import { t } from "../messages/index.ts";
import { Picture } from "./Picture.tsx";
import { disc, type Shape, sparkle } from "./shapes.ts";
import "./Wordmark.css";

const LAMP: Shape[] = [
  ["gold", sparkle(10, 22, 8) + sparkle(90, 14, 6) + sparkle(88, 72, 8) + sparkle(15, 76, 5)],
  ["gold", disc(50, 54, 11)],
  ["ink", "M47 62h6v8q12 10 2 20h11v6H34v-6h11q-10-10 2-20z" + disc(50, 7, 4)],
  ["red", "M34 10h32q3 22 18 38H16q15-16 18-38z"],
  ["wine", "M44 12q-1 20-8 35m20-35q1 20 8 35", 2],
  ["wine", `M16 46h68v3${"a4.25 4.25 0 0 1-8.5 0".repeat(8)}z`],
  ["ink", "M70 55v10", 1.5],
  ["ink", disc(70, 67, 2.5)],
];

/** Letters drawn as strokes, so that the name looks the same whatever fonts a phone has. */
const LETTERS = [
  "M8 54V8h13a14 14 0 0 1 0 28H8",
  disc(57, 40, 14) + "M71 26v28",
  "M86 26v28m0-14q0-14 15-14",
  "M114 6v40q0 8 7 8",
  disc(146, 40, 14),
  "M174 26v16a12 12 0 0 0 24 0V26v28",
  "M213 26v28m0-14q0-14 15-14",
].join("");

export function Wordmark() {
  return (
    <span class="list wordmark" role="img" aria-label={t.shell.name}>
      <Picture class="wordmark-lamp" shapes={LAMP} />
      <svg class="wordmark-letters" viewBox="0 0 236 62">
        <path class="wordmark-shadow" d={LETTERS} transform="translate(2.5 2.5)" />
        <path d={LETTERS} />
      </svg>
    </span>
  );
}
