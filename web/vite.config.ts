import { readFileSync } from "node:fs";
import { env } from "node:process";
import { defineConfig, type Plugin } from "vite";
import { groups } from "./chunks.ts";
import { compatibility, TARGETS } from "./compatibility.ts";
import { portraits } from "./portraits.ts";

const parlour = `http://127.0.0.1:${env.PARLOUR_PORT ?? 8080}`;

const typefaceLicence: Plugin = {
  name: "typeface-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource/fredoka/LICENSE");
    this.emitFile({ type: "asset", fileName: "assets/fredoka-licence.txt", source });
  },
};

export default defineConfig({
  base: "/",
  plugins: [portraits(), typefaceLicence, compatibility()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // For `make dev`: Vite serves the page from its source, and passes the rest on to `make run`.
  server: {
    host: "127.0.0.1",
    proxy: { "/api": { target: parlour, ws: true }, "/healthz": { target: parlour } },
  },
  build: {
    outDir: "../src/parlour/page",
    emptyOutDir: true,
    target: TARGETS,
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
