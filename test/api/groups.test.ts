import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call, DAY, get, ORIGIN, passTime, post, refusal, setting, sql, stopTime } from "./client";
import { groupOf, join, readGroup } from "./grouping";
import { connect } from "./socket";

const remove = async ({ id }, route, key) =>
  (await call("DELETE", `/groups/${id}${route}`, { key })).status;
const order = async ({ id, key }, route, body = {}) =>
  (await post(`/groups/${id}/${route}`, body, key)).status;
const owners = async (reader) =>
  (await readGroup(reader)).members.filter(({ isOwner }) => isOwner).map(({ name }) => name);

test("the invite or any key reads a group, and only its owner is shown a secret", async () => {
  stopTime("2100-01-01T23:59:00Z");
  const [group, sam, other] = await groupOf("Sam", "Sam");
  expect(group.inviteUrl).toBe(`${ORIGIN}/group/${group.id}#${group.invite}`);
  for (const key of [group.invite, sam.key]) {
    const read = await readGroup({ ...group, key });
    expect(read).toMatchObject({
      name: "Family",
      members: [
        { member: 1, name: "Sam" },
        { member: 2, name: "Sam (2)" },
      ],
      day: { date: "2100-01-01" },
      week: { from: "2099-12-28", to: "2100-01-03", settled: false },
    });
    for (const secret of [group.key, group.invite, other.key, "keyHash"])
      expect(JSON.stringify(read)).not.toContain(secret);
  }
  const path = `/groups/${group.id}`;
  const answers = [
    await get(path),
    await get(path, "wrong"),
    await get(`${path}?day=2100-02-30`, sam.key),
    await post(`${path}/members`, { name: "Friend" }, sam.key),
    await post(`${path}/members`, { name: " " }, group.invite),
  ];
  expect(answers.map(refusal)).toEqual([
    "401 missing_key",
    "403 wrong_key",
    "400 invalid_request",
    "403 wrong_key",
    "400 invalid_request",
  ]);
});

test("a repeated join makes one member, and the 201st is refused", async () => {
  const [group] = await groupOf(...Array(199).fill("Sam"));
  const headers = { "Idempotency-Key": crypto.randomUUID() };
  const last = () =>
    call("POST", `/groups/${group.id}/members`, {
      body: { name: "Last" },
      key: group.invite,
      headers,
    });
  expect([(await last()).body.member, (await last()).body.member]).toEqual([200, 200]);
  const late = await post(`/groups/${group.id}/members`, { name: "Late" }, group.invite);
  expect(refusal(late)).toBe("409 limit_reached");
});

test("the owner renames it, replaces the invite and hands it on, and nobody else can", async () => {
  const [group, ada] = await groupOf("Ada");
  const orders = [
    ["name", { name: "Team" }],
    ["invite", {}],
    ["owner", { member: 1 }],
  ];
  for (const key of [ada.key, group.invite])
    for (const each of orders) expect(await order({ ...group, key }, ...each)).toBe(403);
  for (const each of orders) expect(await order(group, ...each)).toBe(204);
  for (const key of [group.key, group.invite])
    expect(await readGroup({ ...group, key })).toMatchObject({ code: "wrong_key" });
  const { name, you, inviteUrl } = await readGroup(ada);
  expect([name, you.isOwner]).toEqual(["Team", true]);
  await join(group, "Bo", inviteUrl.split("#")[1]);
});

test("an owner who leaves is followed by the longest member, or else the next", async () => {
  const [group, ada] = await groupOf("Ada");
  const maker = await join(group, "Maker", group.key);
  expect(await owners(ada)).toEqual(["Maker"]);
  expect(await remove(group, "/members/2", maker.key)).toBe(204);
  expect(await owners(ada)).toEqual(["Ada"]);
  await remove(group, "/members/1", ada.key);
  expect(await owners(await join(group, "Bo"))).toEqual(["Bo"]);
});

test("members remove only themselves, and the owner and the admin anyone and the group", async () => {
  const admin = "an-admin-key-of-some-length";
  setting("ADMIN_KEY", admin);
  const [group, ada] = await groupOf("Ada", "Bo", "Cy");
  for (const key of [ada.key, group.invite])
    for (const route of ["/members/2", ""]) expect(await remove(group, route, key)).toBe(403);
  expect(await readGroup({ ...group, key: admin })).toMatchObject({ code: "wrong_key" });
  for (const [index, key] of [ada.key, group.key, admin].entries())
    expect(await remove(group, `/members/${index + 1}`, key)).toBe(204);
  expect(await remove(group, "/members/1", group.key)).toBe(404);
  expect(await readGroup(ada)).toMatchObject({ code: "wrong_key" });
  expect([await remove(group, "", admin), await remove(group, "", group.key)]).toEqual([204, 404]);
});

test("its socket tells that it has changed, and nothing else", async () => {
  const [group] = await groupOf();
  const socket = await connect(`/groups/${group.id}`);
  await socket.next();
  await join(group, "Ada");
  expect(await socket.next()).toEqual({ type: "changed" });
});

test("a view writes no row for a month, and it lasts 400 days after its last use", async () => {
  stopTime();
  const [group] = await groupOf("Ada");
  const rows = async () => (await sql("GROUPS", group.id, "SELECT id FROM journal")).length;
  const ring = () => runDurableObjectAlarm(env.GROUPS.getByName(group.id));
  passTime(29 * DAY);
  await readGroup(group);
  expect(await rows()).toBe(2);
  for (const days of [370, 399]) {
    passTime(days * DAY);
    await ring();
    expect((await readGroup(group)).name).toBe("Family");
  }
  passTime(400 * DAY);
  await ring();
  expect(await readGroup(group)).toMatchObject({ code: "not_found" });
});
