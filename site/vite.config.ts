import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

const root = import.meta.dirname;
const pages = readdirSync(root).filter((name) => name.endsWith(".html"));

export default defineConfig({
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: addresses, and every browser we serve preloads.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: pages.map((name) => join(root, name)) },
  },
});
