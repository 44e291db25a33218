// KILLS=25 makes the long run; see docs/storage.md.
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test, vi } from "vitest";
import { seededRandom } from "../../../core/random/sources";
import { startServer } from "../../support/server";
import { clientOf } from "../http";
import { syncing } from "./devices";
import { duelling, grouping, overHttp, overSocket, partying, racing } from "./players";

const KILLS = Number(process.env.KILLS ?? 3);
const PLAYERS = [overHttp, overSocket, duelling, racing, partying, grouping].flatMap((player) =>
  Array(6).fill(player),
);
PLAYERS.push(syncing);
const PATIENCE = { timeout: 60_000, interval: 25 };

const server = await startServer();
afterAll(server.stop);

test(
  `nothing acknowledged is lost to ${KILLS} kills`,
  { timeout: 180_000 + KILLS * 30_000 },
  async () => {
    const { call, connect } = clientOf(server);
    const tally = {
      batches: 0,
      duelTurns: 0,
      raceWins: 0,
      partyWins: 0,
      groupResults: 0,
      syncs: 0,
      cutOff: 0,
    };
    let running = true;

    async function persist(attempt) {
      const deadline = Date.now() + PATIENCE.timeout;
      for (let tries = 0; ; tries++) {
        try {
          return await attempt();
        } catch (error) {
          if (Date.now() > deadline) throw error;
          if (tries === 0) tally.cutOff++;
          await sleep(PATIENCE.interval);
        }
      }
    }
    const world = {
      ask: (...request) => persist(() => call(...request)),
      url: server.url,
      persist,
      connect,
      running: () => running,
      tally,
    };

    async function keepPlaying(player) {
      const checks = [];
      while (running) checks.push(await player(world));
      return checks;
    }

    async function keepKilling() {
      const chance = seededRandom("kills");
      for (let kill = 0; kill < KILLS && running; kill++) {
        const enough = tally.batches + 50 + chance(100);
        await vi.waitUntil(() => tally.batches >= enough, PATIENCE);
        await server.kill();
        await server.restart();
      }
      running = false;
    }

    const [, ...checks] = await Promise.all([keepKilling(), ...PLAYERS.map(keepPlaying)]).finally(
      () => (running = false),
    );
    for (const check of checks.flat()) await check();
    console.log(`${KILLS} kills, ${PLAYERS.length} clients:`, tally);
    expect(tally.cutOff).toBeGreaterThanOrEqual(KILLS);
    expect(
      Math.min(tally.duelTurns, tally.raceWins, tally.partyWins, tally.groupResults, tally.syncs),
    ).toBeGreaterThan(0);
  },
);
