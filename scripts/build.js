// Makes dist/, which the package ships: site/, worker/, the command, the library and its types.
import { execFile } from "node:child_process";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { writeDeclarations } from "./declarations.js";
import { fingerprintOf } from "./fingerprint.js";
import { binOf, LOCAL_ONLY } from "./run.js";

Object.assign(process.env, LOCAL_ONLY);

const SOURCES = [
  "cli",
  "core",
  "library",
  "scripts",
  "site",
  "worker",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "wrangler.toml",
];
/** Says what dist/ was built from and came to. It is written last, so a build cut short is redone. */
const STAMP = "dist/.stamp";

/** Cloudflare serves the pages as they are built, so their previews must know the origin by now. */
async function publicOrigin() {
  const { unstable_readConfig } = await import("wrangler");
  const given = String(
    unstable_readConfig({ config: "wrangler.toml" }).vars.PUBLIC_URL ?? "",
  ).trim();
  return given && new URL(given.includes("://") ? given : `https://${given}`).origin;
}

async function buildSite() {
  process.env.SITE_URL ||= await publicOrigin();
  const vite = await import("vite");
  await vite.build({ root: "site", logLevel: "warn" });
}

/** The API's description is an asset, which the Worker completes with its own address. */
async function describeApi() {
  const { outputFiles } = await esbuild.build({
    stdin: {
      contents: `
        import { openApiDocument } from "./description/document";
        import { GROUPS } from "./operations";
        export default JSON.stringify(openApiDocument(GROUPS));`,
      resolveDir: "worker/api",
    },
    bundle: true,
    format: "esm",
    write: false,
  });
  const source = encodeURIComponent(outputFiles.map(({ text }) => text).join(""));
  const { default: description } = await import(`data:text/javascript,${source}`);
  await mkdir("dist/site/api", { recursive: true });
  await writeFile("dist/site/api/openapi.json", description);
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

/** @param {esbuild.BuildOptions} options */
const bundleForNode = (options) =>
  esbuild.build({
    bundle: true,
    packages: "external",
    platform: "node",
    target: "node20",
    format: "esm",
    ...options,
  });

async function bundlePackage() {
  const old = (await readdir("dist")).filter((name) => name !== "site" && name !== "worker");
  await Promise.all(old.map((name) => rm(`dist/${name}`, { recursive: true, force: true })));
  await Promise.all([
    bundleForNode({
      entryPoints: { cli: "cli/main.ts", index: "library/index.ts", thread: "cli/arena/thread.ts" },
      outdir: "dist",
      // So that a command loads only what it uses. All of it lies in dist/ itself.
      splitting: true,
    }),
    writeDeclarations("dist/types"),
  ]);
}

const build = fingerprintOf(SOURCES, process.env.SITE_URL);
const stamp = () => `${build} ${fingerprintOf(["dist"])}`;

if ((await readFile(STAMP, "utf8").catch(() => "")) !== stamp()) {
  await buildSite();
  await describeApi();
  await writeFile("dist/site/api/build.txt", build);
  await Promise.all([bundleWorker(), bundlePackage()]);
  await saveBindings();
  await writeFile(STAMP, stamp());
}
