import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { Failure, messageOf } from "../../failure";

const NEEDS =
  "workerd, the server's runtime, cannot run here. It needs Linux with glibc 2.35 or later " +
  "(so not Alpine), macOS 13.5 or Windows 11, on x64 or, but for Windows, arm64.";

/** As Miniflare finds it. The package throws where it has no binary for the system. */
function workerdPath(): string {
  const miniflare = createRequire(import.meta.url).resolve("miniflare");
  const load: (name: "workerd") => { default: string } = createRequire(miniflare);
  return process.env.MINIFLARE_WORKERD_PATH ?? load("workerd").default;
}

/** Left to Miniflare, a system that is too old gets a stack trace. */
export async function checkWorkerdRuns(): Promise<void> {
  try {
    await promisify(execFile)(workerdPath(), ["--version"]);
  } catch (error) {
    const { stderr } = Object(error) as { stderr?: string };
    const [cause] = (stderr || messageOf(error)).trim().split("\n");
    throw new Failure(`${NEEDS} (${cause})`);
  }
}
