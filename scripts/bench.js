// Runs test/bench/NAME.bench.ts for each NAME given, or all of them, one after another.
import { readdir } from "node:fs/promises";
import { bundleForNode } from "./bundle.js";
import { fail, runNode } from "./run.js";

const SUFFIX = ".bench.ts";

const known = (await readdir("test/bench"))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}". There are: ${known.join(", ")}.`);

for (const name of asked.length > 0 ? asked : known) {
  const outfile = `.wrangler/bench/${name}.mjs`;
  await bundleForNode(`test/bench/${name}${SUFFIX}`, outfile);
  console.log(`\n# ${name}\n`);
  if (!(await runNode(["--expose-gc", outfile]))) process.exitCode = 1;
}
