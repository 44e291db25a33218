import * as esbuild from "esbuild";

/**
 * Bundles a benchmark or the like for Node.
 * @param {string} entry
 * @param {string} outfile Inside the project, so that the bundle finds the packages that it imports.
 */
export async function bundleForNode(entry, outfile) {
  await esbuild.build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}
