import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { defineConfig, normalizePath, type Plugin } from "vite";
import { chartLocale } from "./build/chart-locale.ts";
import { messages } from "./build/messages.ts";
import { release } from "./build/release.ts";
import { sharedMarkup } from "./build/shared-markup.ts";

const root = import.meta.dirname;
const pages = readdirSync(root).filter((name) => name.endsWith(".html"));

const fetchBeforeImport: Plugin = {
  name: "fetch-before-import",
  enforce: "pre",
  resolveId: (id) =>
    id.includes("vite/preload-helper") ? join(root, "offline/fetch-before-import.ts") : null,
};

/** What the first screen needs, less what it fetches later. */
const FIRST_SCREEN = [
  /^(board\/(?!touch|later)|offline\/)/,
  /^browser/,
  /^text\/(?!typed|lessons|lists|problems)/,
  /^ui\/(?!where-kept|dead-end|share|save-file|copy|name-field|select|dialog|confirm|armed|menu-items|language-select|second-press)/,
  /^play\/play-area/,
  /^pages\/game\/(game-page|navigation)/,
];

/** Left alone, the bundler cuts that into twenty files, which compress badly. */
const CHUNKS = [
  {
    name: "common",
    test: (id: string) =>
      FIRST_SCREEN.some((paths) => paths.test(normalizePath(relative(root, id)))),
  },
];

export default defineConfig({
  plugins: [sharedMarkup, fetchBeforeImport, messages, chartLocale, release(root)],
  worker: { format: "es" },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: {
      polyfill: false,
      // Vite names no file for a chunk that stands alone, and that one has to be fetched first too.
      resolveDependencies: (file, files, { hostType }) =>
        hostType === "js" ? [...new Set([file, ...files])] : files,
    },
    rolldownOptions: {
      input: pages.map((name) => join(root, name)),
      output: {
        codeSplitting: { groups: CHUNKS },
        // The first screen lists every file that it may fetch later, so their names are short.
        chunkFileNames: ({ isDynamicEntry, name }) =>
          isDynamicEntry || name === "common" ? "assets/[name]-[hash].js" : "assets/[hash].js",
        assetFileNames: "assets/[hash][extname]",
      },
    },
  },
});
