// Whether a crowded daily and an old group read and wake as fast as new ones, and what a group uses.
import { randomInt, randomUUID } from "node:crypto";
import { dayAfter, utcDayAt } from "../../core/contract/days";
import { drawKey } from "../../core/random/tokens";
import { open } from "../support/moves";
import { medians, row, startRig } from "./server/rig";

const ROUNDS = 200;
const rig = await startRig("MeteredRoom", "PartyRoom", {
  RACES: "BenchRace",
  GROUPS: "BenchGroup",
});
const today = utcDayAt(Date.now());

async function get(path, key?) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const response = await fetch(`http://127.0.0.1:${rig.port}/api${path}`, { headers });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const call = (of, id, method, ...given) => rig.post("/bare/call", { of, id, method, given });

async function compare(large, small, work) {
  const [time, base] = await medians(ROUNDS, [() => work(large), () => work(small)]);
  return row(time, base, "about 1");
}

async function crowdedDaily() {
  // Two Pocket boards are open at any time.
  const otherDay = dayAfter(today, new Date().getUTCHours() < 11 ? -1 : 1);
  const ids = [`pocket-${otherDay}`, `pocket-${today}`];
  for (const id of ids) await get(`/races/${id}`);
  for (let batch = 0; batch < 100; batch++) await call("RACES", ids[0], "crowd", 1000);
  // The group of ten has played it already.
  await call("RACES", ids[1], "crowd", 90);
  const counted = await Promise.all(ids.map(async (id) => (await get(`/races/${id}`)).sitePlayers));
  console.log(`A daily with ${counted[0]} results, against one with ${counted[1]}`);
  const result = { mines: 0, elapsedMs: 60_000 };
  console.table({
    read: await compare(...ids, (id) => get(`/races/${id}/board`)),
    "wake and read": await compare(...ids, (id) => call("RACES", id, "wake")),
    "count one more": await compare(...ids, (id) =>
      call("RACES", id, "count", randomUUID(), result),
    ),
  });
}

async function groupOf(count) {
  const group = await rig.post("/groups", { name: "Team" });
  const keys = [];
  while (keys.length < count)
    keys.push((await rig.post(`/groups/${group.id}/members`, { name: "Sam" }, group.invite)).key);
  return { ...group, keys };
}

async function oldGroup() {
  const groups = [await groupOf(200), await groupOf(200)];
  // Both are read on the Sunday of a full week.
  const sunday = "2101-01-02";
  for (const [{ id, keys }, days] of [
    [groups[0], 364],
    [groups[1], 7],
  ])
    for (let back = days - 1; back >= 0; back--)
      await call("GROUPS", id, "playDay", dayAfter(sunday, -back), keys.at(-1), keys.length);
  const { winners } = await get(`/groups/${groups[0].id}`, groups[0].key);
  console.log(
    `200 members on both boards for ${winners.length + 1} weeks, against the same for one`,
  );
  console.table({
    read: await compare(...groups, ({ id, key }) => get(`/groups/${id}?day=${sunday}`, key)),
    "wake and read": await compare(...groups, ({ id, key }) =>
      call("GROUPS", id, "wake", key, sunday),
    ),
  });
  console.log("Bytes stored after the year:", (await call("GROUPS", groups[0].id, "usage")).bytes);
}

/** As often as a page reports in a game of up to three minutes. */
const REPORTS = 3;

async function playTry(raceId, group) {
  const key = drawKey(randomInt);
  const { id, confirmed } = await rig.post(`/races/${raceId}/tries`, { groups: [group] }, key);
  const { layout, faces } = confirmed.game.snapshot;
  const cells = (isWanted) =>
    layout.flatMap((text, at) =>
      [...text].flatMap((glyph, column) =>
        isWanted(glyph, faces[at][column]) ? open(at, column) : [],
      ),
    );
  const flags = cells((glyph) => glyph === "*").map((move) => [{ ...move, action: "flag" }]);
  let ref = 0;
  for (const moves of [...flags.slice(0, REPORTS - 1), cells((glyph) => glyph !== "*")]) {
    const commands = moves.map((move) => ({
      type: "click",
      ...move,
      client: "p",
      ref: ++ref,
      at: Date.now(),
    }));
    await rig.post(`/games/${id}/report`, { playerId: "p", now: Date.now(), commands }, key);
  }
  await get(`/games/${id}/try`, key);
  return call("GAMES", id, "usage");
}

async function groupOfTen() {
  const { id, keys } = await groupOf(10);
  const boards = [`pocket-${today}`, `daily-${today}`];
  for (const raceId of boards) await get(`/races/${raceId}`);
  async function written() {
    const rooms = [["GROUPS", id], ...boards.map((raceId) => ["RACES", raceId])];
    const [group, ...races] = await Promise.all(rooms.map((room) => call(...room, "usage")));
    return { group: group.written, counts: races[0].written + races[1].written };
  }
  const before = await written();
  const games = [];
  for (const key of keys)
    for (const raceId of boards) games.push(await playTry(raceId, { id, key }));
  const played = await written();
  for (const key of keys) await get(`/groups/${id}`, key);
  const sum = (field) => games.reduce((all, game) => all + game[field], 0);
  console.log("A day of ten members who each finish both boards");
  console.table({
    "rows written by 20 games": sum("written"),
    "rows written by the counts": played.counts - before.counts,
    "rows written by the group": played.group - before.group,
    "rows written by ten views": (await written()).group - played.group,
    "bytes stored by 20 games": sum("bytes"),
  });
}

try {
  await groupOfTen();
  await crowdedDaily();
  await oldGroup();
} finally {
  await rig.stop();
}
