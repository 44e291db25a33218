// Makes dist/, which is all that the package ships: site/, worker/ and cli.js.
import { execFile } from "node:child_process";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { binOf, LOCAL_ONLY } from "./run.js";

Object.assign(process.env, LOCAL_ONLY);

async function buildSite() {
  await vite.build({ root: "site", logLevel: "warn" });
}

/** The very bundle that a deployment would upload. */
async function bundleWorker() {
  await mkdir("dist/worker", { recursive: true });
  const dryRun = ["deploy", "--dry-run", "--outdir", "dist/worker"];
  await promisify(execFile)(process.execPath, [binOf("wrangler"), ...dryRun]);
  await rm("dist/worker/README.md", { force: true });
}

/** What wrangler.toml declares, as Miniflare's options, less the paths of this machine. */
async function saveBindings() {
  const { unstable_getMiniflareWorkerOptions } = await import("wrangler");
  const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml");
  const saved = { ...workerOptions, assets: { ...workerOptions.assets, directory: undefined } };
  await writeFile("dist/worker/bindings.json", JSON.stringify(saved, null, 2));
}

async function bundleCommand() {
  await esbuild.build({
    entryPoints: ["cli/main.ts"],
    outfile: "dist/cli.js",
    bundle: true,
    packages: "external",
    platform: "node",
    target: "node20",
    format: "esm",
  });
}

await buildSite();
await Promise.all([bundleWorker(), bundleCommand()]);
await saveBindings();
