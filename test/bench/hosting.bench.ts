// `edgesweeper serve` under strain, on Linux. PARTS=heavy,stalled runs only some of it.
import * as files from "./hosting/files";
import * as load from "./hosting/load";

const parts = { ...load, ...files };
for (const name of process.env.PARTS?.split(",") ?? Object.keys(parts)) {
  console.log(name, await parts[name]());
}
