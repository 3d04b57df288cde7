import { defineConfig } from "vite";
import { portraits } from "./portraits.ts";

export default defineConfig({
  base: "/",
  plugins: [portraits()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "../src/parlour/page",
    emptyOutDir: true,
    // Guests bring whatever phone they have.
    target: ["safari15.4", "chrome100", "firefox100"],
    // A strict content security policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
});
