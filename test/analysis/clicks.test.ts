// In clicks.json, `zini` is ms-toollib 1.5.16's, and `deepChain` is LlamaSweeper's DeepChain search.
import { describe, expect, test } from "vitest";
import { analysePosition } from "../../core/analysis/analysis";
import { threeBVInSight } from "../../core/analysis/three-bv-in-sight";
import { totalsOf, wasteIn } from "../../core/analysis/waste";
import { createGame, fewestClicks } from "../../library";
import { Table } from "../../library/table";
import boards from "../fixtures/clicks.json";
import { neighbours, numberAt, placesIn, randomLayout, seeded, threeBV } from "../solver/boards";

/** The fewest clicks of a tiny board, by trying every click in every order. */
function fewestByTrying(layout) {
  const at = ([row, column]) => 1 << (row * layout[0].length + column);
  const isMine = ([row, column]) => layout[row][column] === "*";
  const maskOf = (places) => places.reduce((mask, place) => mask | at(place), 0);
  const open = (done, place) => {
    if (done & at(place)) return done;
    const spread = numberAt(layout, ...place) === 0 ? neighbours(layout, ...place) : [];
    return spread.reduce(open, done | at(place));
  };
  const chord = (done, place) => {
    const around = neighbours(layout, ...place);
    return maskOf(around.filter(isMine)) & ~done ? done : around.reduce(open, done);
  };
  const click = (done, place) => {
    if (isMine(place)) return done | at(place);
    return (done & at(place) ? chord : open)(done, place);
  };
  const safe = maskOf(placesIn(layout).filter((place) => !isMine(place)));
  for (let clicks = 0, states = [0]; ; clicks++) {
    if (states.some((done) => (done & safe) === safe)) return clicks;
    states = [...new Set(states.flatMap((done) => placesIn(layout).map((p) => click(done, p))))];
  }
}

function expectToClear(layout, moves) {
  const { status, version } = createGame({ layout, moves }).state;
  expect([status, version]).toEqual(["won", moves.length]);
}

describe("fewestClicks", () => {
  test.each(["beginner", "intermediate", "expert"])(
    "matches or beats the peers at %s",
    (level) => {
      for (const { layout, zini, deepChain } of boards.filter((board) => board.level === level)) {
        const found = fewestClicks({ layout });
        expect([found.zini, found.threeBV]).toEqual([zini, threeBV(layout)]);
        expect(found.moves.length).toBeLessThanOrEqual(deepChain);
        expectToClear(layout, found.moves);
      }
    },
    60_000,
  );

  test("is the least possible on tiny boards of any shape", () => {
    const random = seeded(3);
    for (let round = 0; round < 60; round++) {
      const size = { height: 1 + random(3), width: 3 + random(2) };
      const layout = randomLayout({ ...size, mines: 1 + random(size.height + 1) }, random);
      const { moves } = fewestClicks({ layout });
      expect(moves, `${layout}`).toHaveLength(fewestByTrying(layout));
      expectToClear(layout, moves);
    }
  });

  test("gives one answer for a board in any form, and names what is wrong with a bad one", () => {
    const { layout } = boards[0];
    expect(fewestClicks({ layout: `${layout.join("\r\n")}\r\n` })).toEqual(
      fewestClicks({ layout }),
    );
    expect(() => fewestClicks({ layout: ["*..", ".."] })).toThrow(/^layout: /);
    expect(() => fewestClicks({})).toThrow(/layout/);
  });
});

describe("waste", () => {
  const LAYOUT = ["...", ".*.", "...", "..*"];
  const move = (text) => {
    const [action, row, column] = text.split(" ");
    return { action, row: +row, column: +column };
  };
  function played(layout, moves, idle = []) {
    const table = Table.set({ layout, moves }, "id", () => 0).value;
    return { game: table.game, waste: wasteIn(table.game, table.moves, idle) };
  }
  const totals = (layout, ...moves) => totalsOf(played(layout, moves.map(move)).waste);

  test("a flag counts unless a chord used it while it stood", () => {
    expect(totals(LAYOUT, "open 0 0", "flag 1 1", "flag 3 2", "chord 0 0").flags).toBe(1);
    expect(
      totals(LAYOUT, "open 0 0", "flag 1 1", "unmark 1 1", "flag 1 1", "chord 0 0").flags,
    ).toBe(1);
  });

  test("an idle chord counts, and another idle click does not", () => {
    const idle = ["chord 0 0", "open 0 0"].map((text) => ({ ...move(text), version: 1 }));
    expect(totalsOf(played(LAYOUT, [move("open 0 0")], idle).waste).chords).toBe(1);
  });

  test("opens count only where the numbers had already shown the chord", () => {
    const guessed = ["open 0 1", "flag 1 1", "open 0 0", "open 0 2", "open 1 2"];
    expect(totals(LAYOUT, ...guessed).opens).toBe(0);
    // The corner's 1 shows the mine, so the 1 beside it clears two cells with one chord.
    const start = ["open 0 0", "open 0 1", "open 1 0", "flag 1 1"];
    const { waste } = played(LAYOUT, [...start, "open 0 2", "open 1 2"].map(move));
    expect(waste.at(-1)).toMatchObject({ version: 5, clicks: 1, better: [move("chord 0 1")] });
    // Without the flag, a flag and a chord are no fewer than two opens.
    expect(totals(LAYOUT, ...start.slice(0, 3), "open 0 2", "open 1 2").opens).toBe(0);
  });

  test("taking the advice wins the same game in at least that many clicks fewer", () => {
    const random = seeded(4);
    let saved = 0;
    for (let round = 0; round < 30; round++) {
      const layout = randomLayout({ height: 9, width: 9, mines: 14 }, random);
      const game = createGame({ layout });
      const moves = [];
      const play = (each) => game.play(each) && moves.push(each);
      while (game.state.status !== "won") {
        const { probabilities } = analysePosition(game.state);
        const covered = placesIn(layout).filter(([r, c]) => game.state.board[r][c] === "C");
        const sure = covered.filter(
          ([r, c]) => probabilities[r][c] === 0 || (round % 2 && probabilities[r][c] === 1),
        );
        const some = sure.length > 0 ? sure : covered.filter(([r, c]) => layout[r][c] === ".");
        const [row, column] = some[random(some.length)];
        play({ action: layout[row][column] === "*" ? "flag" : "open", row, column });
      }
      const advice = played(layout, moves).waste.filter(({ habit }) => habit === "opens");
      const better = moves.flatMap(
        (each, nth) => advice.find(({ version }) => version === nth + 1)?.better ?? each,
      );
      const after = played(layout, better).game;
      const { opens } = totalsOf(advice);
      expect(after.status).toBe("won");
      expect(after.version).toBeLessThanOrEqual(moves.length - opens);
      saved += opens;
    }
    expect(saved).toBeGreaterThan(60);
  });
});

test.each([4, 8])("with spread %i, the 3BV in sight is the board's once it is won", (spread) => {
  for (const { layout } of boards.slice(15, 25)) {
    const safe = placesIn(layout).filter(([row, column]) => layout[row][column] === ".");
    const moves = safe.map(([row, column]) => ({ row, column }));
    const { board, score } = createGame({ layout, spread, moves }).state;
    expect(threeBVInSight(board, spread)).toBe(score.threeBV);
  }
  expect(threeBVInSight(["01CC1", "01FCC"], spread)).toBe(2);
});
