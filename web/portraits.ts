import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { ART } from "./src/games/werewolf/art/index.ts";
import { type Paint, pathOf, type Shape, SHEET } from "./src/ui/shapes.ts";

const FILE = { xmlns: "http://www.w3.org/2000/svg", width: 300, height: 300 };

/** Writes each of the page's portraits as a file of its own, for the server to send to others. */
export function portraits(): Plugin {
  return {
    name: "portraits",
    generateBundle() {
      const tokens = readFileSync("src/styles/tokens.css", "utf8");
      const colourOf = (paint: Paint) => tokens.match(`--paint-${paint}: (#\\w+);`)![1]!;
      for (const [subject, shapes] of Object.entries(ART)) {
        const source = svgOf(shapes, colourOf);
        this.emitFile({ type: "asset", fileName: `portraits/${subject}.svg`, source });
      }
    },
  };
}

function svgOf(shapes: Shape[], colourOf: (paint: Paint) => string) {
  const paths = shapes.map((shape) => `<path ${attributes(pathOf(shape, colourOf))}/>`);
  return `<svg ${attributes({ ...FILE, ...SHEET })}>${paths.join("")}</svg>`;
}

function attributes(values: object) {
  return Object.entries(values).map(([name, value]) => `${name}="${value}"`).join(" ");
}
