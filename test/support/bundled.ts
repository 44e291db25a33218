import { resolve } from "node:path";
import * as esbuild from "esbuild";
import type { Plugin } from "vite";

/**
 * Loads these files as one bundle each. Vitest otherwise turns every use of an import into a call
 * of a getter, which makes the solver's inner loops several times slower.
 */
export const bundled = (files: RegExp): Plugin => ({
  name: "bundled",
  enforce: "pre",
  async load(file) {
    if (!files.test(file)) return null;
    const { outputFiles, metafile } = await esbuild.build({
      entryPoints: [file],
      outfile: file.replace(/ts$/, "js"),
      bundle: true,
      packages: "external",
      format: "esm",
      sourcemap: "external",
      metafile: true,
      write: false,
    });
    for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(input));
    const [map, code] = outputFiles;
    return { code: code.text, map: map.text };
  },
});
