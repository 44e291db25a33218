// The fixtures are rooms as a release stored them, with what it answered. They never change.
import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { get, inRoom, stopTime } from "../api/client";

function fill(sql, { name, schema, rows }) {
  sql.exec(schema);
  for (const row of rows) sql.exec(`INSERT INTO ${name} VALUES (${row.map(() => "?")})`, ...row);
}

/** Tests that each of these files opens whole, and gives the way to put one into its room. */
export function storedRooms(files) {
  const fixtures = Object.fromEntries(
    Object.entries(files).map(([path, room]) => [/([\w-]+)\.json/.exec(path)[1], room]),
  );

  async function restore(name) {
    const { binding, id, now, schema, rows, tables = [], values = [] } = fixtures[name];
    stopTime(now);
    await inRoom(binding, id, async (_room, { storage }) => {
      await storage.deleteAll();
      for (const table of [{ name: "journal", schema, rows }, ...tables]) fill(storage.sql, table);
      for (const [key, value] of values) storage.kv.put(key, value);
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
