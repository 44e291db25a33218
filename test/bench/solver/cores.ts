import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

/** The whole number in an environment variable. */
export function countFrom(name, otherwise) {
  const count = Number(process.env[name] ?? otherwise);
  if (Number.isInteger(count) && count >= 2) return count;
  throw new Error(`${name} is a whole number from 2, not "${process.env[name]}".`);
}

/** Runs this program again on every core, each with a stretch of the seeds, and gives their answers. */
export function onAllCores({ first, count, ...task }) {
  const cores = Math.min(availableParallelism(), count);
  const startOf = (core) => first + Math.floor((count * core) / cores);
  const answers = Array.from({ length: cores }, async (_, core) => {
    const share = JSON.stringify({ ...task, from: startOf(core), to: startOf(core + 1) });
    const { stdout } = await promisify(execFile)(process.execPath, [process.argv[1], share]);
    return JSON.parse(stdout);
  });
  return Promise.all(answers);
}

/** Does one core's share with `work` if this is such a run, and otherwise `lead`s. */
export async function leadOrWork(lead, work) {
  const share = process.argv[2];
  if (share) console.log(JSON.stringify(work(JSON.parse(share))));
  else await lead();
}
