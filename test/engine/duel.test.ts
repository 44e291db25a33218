import fc from "fast-check";
import { expect, test } from "vitest";
import { STYLES } from "../../core/bots/duel/computer";
import { STRENGTHS } from "../../core/contract/words";
import { apply } from "../../core/engine/duel/apply";
import { decide, rematchOf, startDuel } from "../../core/engine/duel/decide";
import { hasCounted, obstacleTo, viewAfter, viewAtStart } from "../../core/engine/duel/reading";
import { orderFor } from "../../core/engine/duel/state";
import { view } from "../../core/engine/duel/view";
import { seededRandom } from "../../core/random/sources";
import { statesOf } from "../support/duel";

const random = seededRandom("duel");
const seen = (state) => view(state, { origin: "", seat: null });
const start = (request = {}) =>
  startDuel(orderFor("id", { fighters: [{}, {}], ...request }).value, random);
const run = (state, seat, command) =>
  decide(state, command, { seat, random }).value.reduce(apply, state);
const play = (state, seat, action, more = {}) =>
  run(state, seat, { type: "play", action, ...more });

const fighter = fc.record({ health: fc.integer({ min: 1, max: 400 }), mana: fc.nat(20) });
const request = fc.record({
  fighters: fc.tuple(fighter, fighter),
  turns: fc.integer({ min: 1, max: 20 }),
  minefield: fc.boolean(),
});
const style = fc.constantFrom(...STRENGTHS).map((strength) => STYLES[strength]);

test("a duel ends within its turns, nothing goes below 0, and its log alone gives every view", () => {
  const fight = ({ fighters, ...rest }) => ({
    ...rest,
    fighters: fighters.map(({ joined: _joined, ...standing }) => standing),
  });
  let freshBoards = 0;
  const property = fc.property(request, style, style, fc.nat(), (terms, first, second, seed) => {
    const views = [...statesOf(terms, [first, second], seededRandom(`${seed}`))].map(seen);
    const last = views.at(-1);
    expect(last.turn).toBeLessThanOrEqual(terms.turns);
    const replayed = [viewAtStart(last)];
    for (const entry of last.log) replayed.push(viewAfter(replayed.at(-1), entry));
    expect(replayed.map(fight)).toEqual(views.map(fight));
    const points = views.flatMap(({ fighters }) =>
      fighters.flatMap(({ health, mana, defense }) => [health, mana, defense]),
    );
    expect(Math.min(...points)).toBeGreaterThanOrEqual(0);
    freshBoards += last.log.filter(({ fresh }) => fresh).length;
  });
  fc.assert(property, { seed: 20261225, numRuns: 50 });
  expect(freshBoards).toBeGreaterThan(0);
});

test("a seat is taken by joining, naming or playing, once, and stays taken in a rematch", () => {
  const taken = (state) => seen(state).fighters.map(({ joined }) => joined);
  expect(taken(start())).toEqual([false, false]);
  const joined = run(start(), 1, { type: "join" });
  expect(taken(joined)).toEqual([false, true]);
  expect(decide(joined, { type: "join" }, { seat: 1, random }).value).toEqual([]);
  expect(taken(run(start(), 1, { type: "name", name: "Ada" }))).toEqual([false, true]);
  const resigned = play(start(), 0, "resign");
  expect(taken(resigned)).toEqual([true, false]);
  expect(taken(startDuel(rematchOf(resigned, "next").value, random))).toEqual([false, true]);
});

test.each([
  [0, { action: "dig", row: 1, column: 2, version: 0 }, true],
  [0, { action: "dig", row: 2, column: 1, version: 0 }, false],
  [0, { action: "attack", version: 1 }, true],
  [0, { action: "defend", version: 1 }, false],
  [1, { action: "attack", version: 1 }, false],
  [0, { action: "attack", version: 3 }, false],
  [1, { action: "resign" }, true],
  [0, { action: "resign" }, false],
])("whether seat %s's %j counted: %s", (seat, sent, counted) => {
  const dug = play(start({ minefield: true }), 0, "dig", { row: 1, column: 2 });
  expect(hasCounted(seen(play(play(dug, 0, "attack"), 1, "resign")), seat, sent)).toBe(counted);
});

test.each([
  [false, 7, [null, null, null, "spent", "spent"]],
  [false, 12, [null, null, null, null, "cooling"]],
  [true, 7, [null, null, null, "mana", "cooling"]],
])("after a power strike (minefield %s, mana %s) the obstacles are %j", (minefield, mana, all) => {
  const duel = seen(play(start({ minefield, fighters: [{ mana }, {}] }), 0, "powerStrike"));
  expect(duel.fighters[0].actions.map((offer) => obstacleTo(offer, duel, 0))).toEqual(all);
});
