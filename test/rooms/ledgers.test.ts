import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { LEDGER, readCode } from "../../core/contract/ledger";
import { ledgerIdOf } from "../../core/random/tokens";
import { newKey } from "../../worker/rooms/shared/tokens";
import {
  call,
  DAY,
  ORIGIN,
  passTime,
  post,
  refusal,
  setting,
  sql,
  stopTime,
  tablesOf,
} from "../api/client";
import { game, won } from "../player/facts";

async function newLedger() {
  const key = newKey();
  const id = ledgerIdOf(key);
  expect((await post(`/ledgers/${id}`, { label: "Phone" }, key)).status).toBe(200);
  return { id, key };
}

const NOTHING = { after: 0, from: 0, facts: [], games: [], drop: [] };
const send = ({ id, key }, more = {}) => post(`/ledgers/${id}/facts`, { ...NOTHING, ...more }, key);
const factsOf = async (ledger, more) => JSON.parse((await send(ledger, more)).body.facts);
const changesIn = async ({ id }) => (await sql("LEDGERS", id, "SELECT total_changes() AS n"))[0].n;
const offer = async ({ id, key }) => (await post(`/ledgers/${id}/codes`, {}, key)).body.code;
const claim = (code, key) => post("/codes", { code, label: "Laptop" }, key);
const judge = ({ id, key }, code, allows?) => post(`/ledgers/${id}/claim`, { code, allows }, key);

async function linkedTo(ledger) {
  const [code, key] = [await offer(ledger), newKey()];
  await claim(code, key);
  await judge(ledger, code, true);
  return { id: ledger.id, key };
}

test("a device is sent what it lacks, and not what it has just brought", async () => {
  const ledger = await newLedger();
  const { body } = await send(ledger, { facts: [game("a", "playing"), won("b", 5)] });
  expect([body.facts, body.count]).toEqual(["[]", 2]);
  await send(await linkedTo(ledger), { facts: [won("a", 7)] });
  await abortAllDurableObjects();
  expect(await factsOf(ledger, { after: body.head })).toEqual([won("a", 7)]);
});

test("a game writes one row, and a visit or a repeat none", async () => {
  stopTime();
  const ledger = await newLedger();
  const before = await changesIn(ledger);
  await send(ledger, { facts: [won("a", 5)] });
  passTime(29 * DAY);
  await send(ledger, { facts: [won("a", 5), game("a", "playing")] });
  await send(ledger);
  expect((await changesIn(ledger)) - before).toBe(1);
});

test("a removal erases what its fact held", async () => {
  const ledger = await newLedger();
  await send(ledger, { facts: [won("a", 5, 1, 1, { key: "secret" })] });
  await send(ledger, { facts: [{ type: "removed", id: "a", at: 1 }] });
  expect(JSON.stringify(await sql("LEDGERS", ledger.id, "SELECT * FROM shelves"))).not.toContain(
    "secret",
  );
});

test("nobody reads, makes or deletes one without its key, not even the operator", async () => {
  setting("ADMIN_KEY", "an-operators-long-secret");
  const { id } = await newLedger();
  expect(refusal(await send({ id }))).toBe("401 missing_key");
  for (const key of [newKey(), env.ADMIN_KEY]) {
    expect(refusal(await send({ id, key }))).toBe("403 wrong_key");
    expect(refusal(await call("GET", `/ledgers/${id}/games/a`, { key }))).toBe("403 wrong_key");
    expect(refusal(await post(`/ledgers/${id}/codes`, {}, key))).toBe("403 wrong_key");
    expect(refusal(await call("DELETE", `/ledgers/${id}`, { key }))).toBe("403 wrong_key");
  }
  const others = ledgerIdOf(newKey());
  expect(refusal(await post(`/ledgers/${others}`, { label: "" }, newKey()))).toBe("404 not_found");
  expect(await tablesOf("LEDGERS", others)).toEqual([]);
});

test("a device that is cut off is told so, and can link no other", async () => {
  const ledger = await newLedger();
  const other = await linkedTo(ledger);
  const code = await offer(other);
  await claim(code, newKey());
  await call("DELETE", `/ledgers/${ledger.id}/devices/2`, { key: ledger.key });
  expect((await send(other)).body).toEqual({ parting: "cutOff" });
  expect(refusal(await judge(other, code, true))).toBe("403 wrong_key");
  expect((await send(ledger)).body.devices).toMatchObject([{ number: 1, label: "Phone" }]);
});

test("a deleted ledger holds nothing, and is never made again", async () => {
  stopTime();
  const ledger = await newLedger();
  await send(ledger, { facts: [won("a", 5)], games: [{ id: "a", version: 1, text: "x" }] });
  await call("DELETE", `/ledgers/${ledger.id}`, { key: ledger.key });
  passTime(1000 * DAY);
  await runDurableObjectAlarm(env.LEDGERS.getByName(ledger.id));
  expect(await tablesOf("LEDGERS", ledger.id)).toEqual([{ name: "journal" }]);
  const again = await post(`/ledgers/${ledger.id}`, { label: "" }, ledger.key);
  expect([again.body, (await send(ledger)).body]).toEqual([{ parting: "deleted" }, again.body]);
});

test.each([
  ["90", 400, true],
  ["90", 432, false],
  ["0", 5000, true],
])(
  "with KEEP_DAYS=%s, after %i days since a visit it is there: %s",
  async (keepDays, days, isThere) => {
    setting("KEEP_DAYS", keepDays);
    stopTime();
    const ledger = await newLedger();
    for (const wait of [380, 29]) {
      passTime(wait * DAY);
      await send(ledger);
    }
    passTime(days * DAY);
    await runDurableObjectAlarm(env.LEDGERS.getByName(ledger.id));
    expect((await send(ledger)).status).toBe(isThere ? 200 : 404);
  },
);

test("a full ledger says so, and still takes a deletion", async () => {
  const ledger = await newLedger();
  await send(ledger, { facts: [won("a", 5)] });
  await sql("LEDGERS", ledger.id, "UPDATE shelves SET size = ?", LEDGER.mostCharacters);
  const removal = { type: "removed", id: "a", at: 1 };
  expect((await send(ledger, { facts: [won("b", 5), removal] })).body.isFull).toBe(true);
  expect(await factsOf(ledger)).toEqual([removal]);
});

describe("a code", () => {
  test("links the first device to claim it, once that is allowed, and no second", async () => {
    const ledger = await newLedger();
    const [code, key] = [await offer(ledger), newKey()];
    expect((await judge(ledger, code, true)).body).toEqual({ claim: null, ledgerId: null });
    const { body } = await claim(code, key);
    expect(body).toEqual({
      claim: { label: "Laptop", check: expect.stringMatching(/^\d{3}$/) },
      ledgerId: null,
    });
    expect(refusal(await send({ ...ledger, key }))).toBe("403 wrong_key");
    expect(refusal(await judge(await newLedger(), code, true))).toBe("404 not_found");
    expect((await judge(ledger, code)).body).toEqual(body);
    await judge(ledger, code, true);
    expect((await claim(code, key)).body.ledgerId).toBe(ledger.id);
    expect((await send({ ...ledger, key })).body.you).toBe(2);
    expect(refusal(await claim(code, newKey()))).toBe("404 not_found");
  });

  test.each([
    ["refused", (ledger, code) => judge(ledger, code, false)],
    ["five minutes old", () => passTime(LEDGER.codeLastsMs)],
  ])("that is %s links nothing", async (_name, end) => {
    stopTime();
    const ledger = await newLedger();
    const [code, key] = [await offer(ledger), newKey()];
    await claim(code, key);
    await end(ledger, code);
    expect(refusal(await judge(ledger, code, true))).toBe("404 not_found");
    expect(refusal(await claim(code, key))).toBe("404 not_found");
  });

  test("is read as people type it", () => {
    const typed = ["7kq2-m10d", " 7KQ2 MlOD ", "7KQ2–MIOD", "７KQ2M10D", "7KQ2-M10", "7KQ2-M10U"];
    expect(typed.map(readCode)).toEqual([...Array(4).fill("7KQ2M10D"), undefined, undefined]);
  });
});

describe("the cookie", () => {
  const passOf = (key = newKey()) => `${ledgerIdOf(key)}.${key}`;
  const ask = (headers, method = "POST") =>
    exports.default.fetch(`${ORIGIN}/device`, { method, headers });

  test("is for one route, hidden from scripts, and renewed but never overwritten", async () => {
    const [first, second] = [passOf(), passOf()];
    const set = (await ask({ "Edgesweeper-Device": first })).headers.get("Set-Cookie");
    expect(set).toBe(
      `edgesweeper=${first}; Max-Age=34560000; Path=/device; HttpOnly; Secure; SameSite=Strict`,
    );
    const again = await ask({ "Edgesweeper-Device": second, Cookie: `edgesweeper=${first}` });
    expect([await again.json(), again.headers.get("Set-Cookie")]).toEqual([{ pass: first }, set]);
  });

  test.each([
    ["POST", {}],
    ["POST", { "Edgesweeper-Device": "none", "Sec-Fetch-Site": "same-site" }],
    ["DELETE", { "Edgesweeper-Device": "none", "Sec-Fetch-Site": "cross-site" }],
    ["OPTIONS", { Origin: "https://other.test", "Access-Control-Request-Method": "POST" }],
  ])("is kept from another origin's %s with %j", async (method, headers) => {
    const answer = await ask({ ...headers, Cookie: `edgesweeper=${passOf()}` }, method);
    const told = ["Set-Cookie", "Access-Control-Allow-Origin"].map((name) =>
      answer.headers.get(name),
    );
    expect([answer.status, ...told]).toEqual([403, null, null]);
  });
});
