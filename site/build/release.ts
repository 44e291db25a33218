import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { normalizePath, type Plugin } from "vite";
import { CATALOGUES } from "./messages.ts";

/** What no page needs in order to work. */
const NOT_CACHED = /^_|^404\.html$|^preview\.png$|\.txt$|^service-worker\.js$/;
/** Cloudflare reads no more rules than this from `_headers`. */
const MOST_HEADER_RULES = 100;

const isCatalogue = (file: string) => /^assets\/.*\.json$/.test(file);
const addressOf = (file: string) => `/${file.replace(/(^index)?\.html$/, "")}`;

/**
 * Each by name. A rule for the whole folder would make the 404 of a missing file last a year too.
 * Where the rules run out, the smallest files go without, and are revalidated like a page.
 */
function immutableRules(dir: string, files: readonly string[]): string {
  const sizeOf = (file: string) => statSync(join(dir, file)).size;
  return files
    .filter((file) => file.startsWith("assets/"))
    .sort((one, other) => sizeOf(other) - sizeOf(one))
    .slice(0, MOST_HEADER_RULES - 1)
    .map((file) => `\n/${file}\n  Cache-Control: public, max-age=31536000, immutable\n`)
    .join("");
}

/** Names the built site by its content, and gives it the service worker that caches all of it. */
export const release = (root: string): Plugin => ({
  name: "release",
  async writeBundle({ dir = "" }) {
    const read = (file: string) => readFileSync(join(dir, file), "utf8");
    const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
      .map(normalizePath)
      .filter((file) => file.includes(".") && !NOT_CACHED.test(file))
      .sort();
    // Vite copies it as it is, and the first screen waits for it.
    const { code } = await esbuild.transform(read("theme.js"), { minify: true });
    writeFileSync(join(dir, "theme.js"), code);
    const hash = createHash("sha256");
    for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
    const name = hash.digest("hex").slice(0, 12);

    for (const page of files.filter((file) => file.endsWith(".html")))
      writeFileSync(
        join(dir, page),
        read(page).replace("</head>", `<meta name="release" content="${name}"></head>`),
      );
    appendFileSync(join(dir, "_headers"), immutableRules(dir, files));
    const pages = Array.from(read("_redirects").matchAll(/^\/(\w+)\/:id (\S+)/gm), (rule) =>
      rule.slice(1),
    );
    const constants = {
      RELEASE: name,
      CATALOGUES,
      SITE: {
        files: files.filter((file) => !isCatalogue(file)).map(addressOf),
        pages: Object.fromEntries(pages),
      },
    };
    await esbuild.build({
      entryPoints: [join(root, "service-worker/main.ts")],
      outfile: join(dir, "service-worker.js"),
      bundle: true,
      minify: true,
      define: Object.fromEntries(
        Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
      ),
    });
  },
});
