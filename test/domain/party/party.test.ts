import { describe, expect, test } from "vitest";
import { Instant } from "../../../core/domain/instant";
import { Freeze } from "../../../core/domain/party/freeze";
import { Hosting } from "../../../core/domain/party/hosting";
import { Round, usualSeconds } from "../../../core/domain/party/round";
import { Runs } from "../../../core/domain/party/runs";
import { Scores } from "../../../core/domain/party/scores";

const at = (milliseconds) => Instant.at(milliseconds);

describe("a round", () => {
  const round = Round.announced(at(1000), 60);
  const phases = (given, ...times) => times.map((time) => given.phaseAt(at(time)));

  test("counts down for four seconds, and then lasts its time", () => {
    expect(phases(round, 1000, 4999, 5000, 64_999, 65_000)).toEqual([
      "countdown",
      "countdown",
      "playing",
      "playing",
      "ended",
    ]);
  });

  test.each([
    ["in play", 9000, { startsAt: 5000, endsAt: 9000 }],
    ["in its countdown", 2000, { startsAt: 2000, endsAt: 2000 }],
    ["after its end", 99_000, { startsAt: 5000, endsAt: 65_000 }],
  ])("can be stopped %s, and never grows by it", (_when, now, times) => {
    expect(round.stopped(at(now)).toSnapshot()).toEqual(times);
  });

  test("lasts longer with more mines, and at most an hour", () => {
    expect([1, 10, 40, 99, 5000].map(usualSeconds)).toEqual([60, 120, 300, 600, 3600]);
  });
});

test("each mine freezes for three seconds more than the last", () => {
  const thaws = [1, 2, 3].map((hits) => Freeze.after(hits).endingFrom(at(500)).toMilliseconds());
  expect(thaws).toEqual([3500, 6500, 9500]);
});

describe("the runs of a race round", () => {
  const cleared = (timeMs, hits = 0) => ({ timeMs, progress: 1, hits });
  const partway = (progress, hits = 0) => ({ timeMs: null, progress, hits });

  test.each([
    ["by time", [cleared(9), cleared(5, 3), cleared(7)], [3, 1, 2], [1, 3, 2]],
    ["then by progress", [partway(0.2), cleared(99), partway(0.9)], [3, 1, 2], [0, 3, 1]],
    ["then by fewer mines", [partway(0.5, 2), partway(0.5, 1)], [2, 1], [0, 1]],
    ["and equals share", [cleared(5), cleared(5), partway(0.1)], [1, 1, 3], [2, 2, 0]],
    ["but not idle seats", [partway(0.01), partway(0), partway(0, 1)], [1, null, null], [0, 0, 0]],
    ["also alone", [cleared(5)], [1], [1]],
  ])("are placed %s", (_how, all, places, points) => {
    const runs = new Runs(all);
    expect(all.map((run) => runs.placeOf(run))).toEqual(places);
    expect(all.map((run) => runs.pointsFor(run))).toEqual(points);
  });

  test("are all done once there is one, and none is partway", () => {
    const lists = [[], [cleared(1), partway(0.99)], [cleared(1), cleared(2)]];
    expect(lists.map((all) => new Runs(all).areAllDone())).toEqual([false, false, true]);
  });
});

test("equal points share a rank", () => {
  const all = [4, 9, 4, 0].map((points) => ({ points }));
  expect(all.map((one) => new Scores(all).rankOf(one))).toEqual([2, 1, 2, 4]);
});

test("a stand-in hosts once the maker has been away for 30 seconds", () => {
  const isHandedOver = (awaySince, now) => Hosting.of(awaySince).isHandedOver(at(now));
  expect([isHandedOver(null, 1e9), isHandedOver(5, 30_004), isHandedOver(5, 30_005)]).toEqual([
    false,
    false,
    true,
  ]);
});
