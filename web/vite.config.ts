import { env } from "node:process";
import { defineConfig } from "vite";
import { compatibility, TARGETS } from "./compatibility.ts";
import { portraits } from "./portraits.ts";

const parlour = `http://127.0.0.1:${env.PARLOUR_PORT ?? 8080}`;

export default defineConfig({
  base: "/",
  plugins: [portraits(), compatibility()],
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
  },
});
