import type { Api } from "../api/client";
import type { Link } from "../api/link";
import { Fault, within } from "../arena/program";
import { Failure } from "../failure";
import { onInterrupt } from "../signals";
import { type Mind, Solver } from "./minds";
import { Player } from "./player";
import type { Report } from "./summary";
import { Visit } from "./visits";

/** Four moves a second, as in the arena's replays. */
export const WATCHABLE_PACE = 0.25;
const WITHDRAWING_MS = 3000;

export interface LiveOptions {
  run?: string;
  name?: string;
  pace?: number;
  timeout: number;
}

/** A program brings the API's schemas, which take a while to load. */
async function mindOf(name: string, { run, timeout }: LiveOptions): Promise<Mind> {
  if (run === undefined) return new Solver();
  return new (await import("./guest")).Guest({ name, command: run }, 1000 * timeout);
}

export async function playLive(api: Api, link: Link, options: LiveOptions, report: Report) {
  const { run, name = run === undefined ? "Solver" : "Bot" } = options;
  // The solver is asked to finish a game, and not to be watched at it.
  const { pace = link.page === "g" && run === undefined ? 0 : WATCHABLE_PACE } = options;
  const player = new Player(await mindOf(name, options), 1000 * pace);
  const visit = new Visit(api, player, name);
  const withdraw = () =>
    within(
      WITHDRAWING_MS,
      visit.withdraw().catch(() => {}),
    );
  const interrupted = new Promise<"interrupted">((stop) => onInterrupt(() => stop("interrupted")));
  const stay = () => {
    if (link.page === "g") return visit.game(link, options.name !== undefined);
    return link.page === "r" ? visit.race(link) : visit.party(link);
  };

  try {
    if (!(await Promise.race([stay(), interrupted]))) return;
    await withdraw();
  } catch (error) {
    await withdraw();
    throw error instanceof Fault ? new Failure(`${name} ${error.message}.`) : error;
  } finally {
    report(visit.results, visit.page);
    await player.mind.leave();
  }
  // The game that was interrupted would go on.
  process.exit();
}
