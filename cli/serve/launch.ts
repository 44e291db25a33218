import { prepareDataDir } from "./data/prepare";
import { keepSweeping } from "./data/sweep";
import { Capacity } from "./front/capacity";
import { Front } from "./front/front";
import { listen, type Listening } from "./front/listen";
import { MOST_CONNECTIONS, Upstream } from "./front/upstream";
import {
  AWAKE_SECONDS,
  descriptorCounter,
  descriptorLimit,
  DESCRIPTORS_A_ROOM,
} from "./runtime/descriptors";
import { checkWorkerdRuns } from "./runtime/support";
import { startRuntime } from "./runtime/workerd";

/** Node's own, and its connections to workerd. Each socket then takes two. */
const SPARE_DESCRIPTORS = 48 + MOST_CONNECTIONS;
const MOST_ALARMS_A_SECOND = 20;
/** The share of the open files that catching up on alarms may take. */
const ALARMS_SHARE = 0.2;

export interface Launch extends Omit<Listening, "mostConnections"> {
  /** Without it, the games go with the server. */
  dataDir?: string;
  /** In place of those in wrangler.toml and the environment. */
  vars?: Record<string, string>;
}

export interface LocalServer {
  port: number;
  stop: () => Promise<void>;
  /** Resolves when workerd has ended, for whatever reason. */
  ended: Promise<unknown>;
}

function alarmPace(limit: number): number {
  const affordable = (limit * ALARMS_SHARE) / DESCRIPTORS_A_ROOM / AWAKE_SECONDS;
  return Math.max(1, Math.min(MOST_ALARMS_A_SECOND, Math.floor(affordable)));
}

async function takeDataDir(dataDir: string, port: number, { vars, log }: Launch): Promise<void> {
  const alarmsASecond = alarmPace(descriptorLimit());
  const publicUrl = vars?.PUBLIC_URL;
  const { overdue, unknown } = await prepareDataDir(dataDir, { port, alarmsASecond, publicUrl });
  for (const path of unknown) {
    log(
      `warning: ${path} has an unknown layout and is left alone, so its overdue games expire at once.`,
    );
  }
  if (overdue > alarmsASecond) {
    log(
      `${overdue} games fell due while the server was off: ${alarmsASecond} are seen to a second.`,
    );
  }
}

/** Runs the built product: workerd, and the front that clients talk to. */
export async function launch(options: Launch): Promise<LocalServer> {
  const { dataDir, vars = {}, log } = options;
  await checkWorkerdRuns();
  const limit = descriptorLimit();
  const mostConnections = Math.floor((limit - SPARE_DESCRIPTORS) / 2);
  let open!: (front: Front) => void;
  const front = new Promise<Front>((resolve) => (open = resolve));
  const { port, close } = await listen({ ...options, mostConnections }, front);
  try {
    if (dataDir) await takeDataDir(dataDir, port, options);
    const runtime = await startRuntime(dataDir, vars, log);
    const upstream = new Upstream(runtime.port);
    const inUse = descriptorCounter(runtime.pid);
    open(new Front({ upstream, capacity: new Capacity(() => inUse() / limit), dataDir, log }));
    if (dataDir) void keepSweeping(dataDir, () => upstream.caughtUp(), log);
    function stop() {
      close();
      upstream.close();
      return runtime.stop();
    }
    return { port, stop, ended: runtime.ended };
  } catch (error) {
    close();
    throw error;
  }
}
