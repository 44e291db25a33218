// Rebuilds the site and reloads the Worker and the page at each save.
import * as vite from "vite";
import { binOf, runNode } from "./run.js";

const build = { emptyOutDir: false, watch: {} };
await vite.build({ root: "site", logLevel: "warn", build });

const flags = ["--live-reload", "--ip", "127.0.0.1", ...process.argv.slice(2)];
process.exit((await runNode([binOf("wrangler"), "dev", ...flags])) ? 0 : 1);
