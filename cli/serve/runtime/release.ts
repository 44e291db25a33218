// What the build made, which lies beside this code in dist/.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "miniflare";

const DIST = fileURLToPath(new URL(".", import.meta.url));

export const BUILT = { site: join(DIST, "site"), worker: join(DIST, "worker") };

export type Vars = Record<string, string>;

interface SavedOptions extends Pick<WorkerOptions, "assets"> {
  bindings: Vars;
  /** By the name of the binding, such as GAMES. */
  durableObjects: Record<string, { className: string }>;
}

/** What wrangler.toml declares, as Miniflare's options. */
export const savedOptions = (): SavedOptions =>
  JSON.parse(readFileSync(join(BUILT.worker, "bindings.json"), "utf8"));

const PREVIEW_PICTURE = /(?<=property="og:image" content=")[^"]*(?=\/preview\.png")/;

/**
 * Gives a server its own copy of the site, which the next build leaves alone. With an origin, the
 * link previews name their picture by it: chat apps need an absolute address.
 */
export function copySite(target: string, origin: string | undefined): void {
  rmSync(target, { recursive: true, force: true });
  for (const file of readdirSync(BUILT.site, { recursive: true, encoding: "utf8" })) {
    if (!statSync(join(BUILT.site, file)).isFile()) continue;
    const bytes = readFileSync(join(BUILT.site, file));
    const isPreviewed = origin && file.endsWith(".html");
    mkdirSync(dirname(join(target, file)), { recursive: true });
    writeFileSync(
      join(target, file),
      isPreviewed ? `${bytes}`.replace(PREVIEW_PICTURE, () => origin) : bytes,
    );
  }
}
