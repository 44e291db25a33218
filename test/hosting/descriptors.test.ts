import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../support/server";
import { playerOf, roomFilesOf, unknownId } from "../server/crowd";
import { clientOf } from "../server/http";

// One test, since each part would wait anew for workerd to put its rooms to sleep.
test.runIf(process.platform === "linux")(
  "short of files, it refuses new rooms and plays on; then it recovers, and clears up",
  async () => {
    const server = await startServer({ descriptors: 256 });
    onTestFinished(server.stop);
    const client = clientOf(server);
    const [game, deleted] = [
      (await client.post("/games", {})).body,
      (await client.post("/games", {})).body,
    ];
    const move = playerOf(client, game);
    await client.call("DELETE", `/games/${deleted.id}`, undefined, deleted.key);

    const reads = new Set();
    for (let read = 0; read < 100; read++) {
      reads.add((await client.get(`/games/${unknownId()}`)).status);
    }
    expect([...reads]).toEqual([404, 503]);
    const refused = await client.post("/duels", { fighters: [{}, {}] });
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([503, "2"]);
    const watchers = await Promise.all(
      [1, 2, 3, 4, 5].map(() => client.connect(`/games/${game.id}`)),
    );
    expect((await move()).status).toBe(200);
    for (const watcher of watchers) {
      expect((await watcher.drain()).map(({ type }) => type)).toEqual(["game", "change"]);
      watcher.close();
    }
    expect(server.output()).toContain("warning: Only 256 files may be open");

    const stored = () => roomFilesOf(server.dataDir).filter((name) => !/-(wal|shm)$/.test(name));
    await vi.waitFor(() => expect(stored()).toHaveLength(1), { timeout: 90_000, interval: 250 });
    expect([(await move()).body.version, (await client.post("/games", {})).status]).toEqual([
      2, 201,
    ]);
  },
);
