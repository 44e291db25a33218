// The fixtures are rooms as a release stored them, with what it answered. They never change.
import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { get, inRoom, stopTime } from "../api/client";

/** Tests that each of these files opens whole, and gives the way to put one into its room. */
export function storedRooms(files) {
  const fixtures = Object.fromEntries(
    Object.entries(files).map(([path, room]) => [/([\w-]+)\.json/.exec(path)[1], room]),
  );

  async function restore(name) {
    const { binding, id, now, schema, rows } = fixtures[name];
    stopTime(now);
    await inRoom(binding, id, async (_room, { storage }) => {
      await storage.deleteAll();
      storage.sql.exec(schema);
      for (const row of rows)
        storage.sql.exec("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", ...row);
      await storage.sync();
    });
    await abortAllDurableObjects();
    return fixtures[name];
  }

  test.each(Object.keys(fixtures))("%s opens whole", async (name) => {
    const { key, answers } = await restore(name);
    for (const [path, answer] of Object.entries(answers))
      expect((await get(path, key)).body).toMatchObject(answer);
  });

  return restore;
}
