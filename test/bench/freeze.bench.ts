// Whether clicking blindly pays in a party's race. The engine plays both, on a simulated clock.
import { analysePosition } from "../../core/analysis/analysis";
import { LEVEL_NAMES, LEVELS } from "../../core/contract/levels";
import { DEFAULT_SETTINGS } from "../../core/contract/settings";
import { cellsOf } from "../../core/domain/minesweeper/board/rows";
import { usualSeconds } from "../../core/domain/party/round";
import { Runs } from "../../core/domain/party/runs";
import { progressOf } from "../../core/engine/game/contest";
import { playAll } from "../../core/engine/game/play";
import { startGame } from "../../core/engine/game/state";
import { cellsToOpen, layCourse, openedByStart } from "../../core/engine/race/course";
import { seededRandom } from "../../core/random/sources";

const BOARDS = 100;
const BLIND_MS_A_CLICK = 100;
const CAREFUL_MS_A_CLICK = [1000, 2000, 3000];

const covered = (board) => cellsOf(board).filter(({ row, column }) => board[row][column] === "C");

/** It never flags or chords, so each cell costs it a click. */
function careful({ mines }) {
  let known = [];
  return (board) => {
    known = known.filter(({ row, column }) => board[row][column] === "C");
    if (known.length > 0) return known.pop();
    const { probabilities, move } = analysePosition({ mines, board });
    known = covered(board).filter(({ row, column }) => probabilities[row][column] === 0);
    return known.pop() ?? move;
  };
}

const blind = (random) => (board) => {
  const cells = covered(board);
  return cells[random(cells.length)];
};

function run(course, choose, msAClick) {
  const { settings, layout, start } = course;
  const race = { id: "party", closesAt: usualSeconds(settings.mines) * 1000, party: "race" };
  let state = startGame({ id: "", source: "party", settings, layout, race }).value;
  let now = 0;
  for (let cell = start; ; cell = choose(state.game.toSnapshot().faces)) {
    const click = { type: "click", action: "open", row: cell.row, column: cell.column };
    state = playAll(state, [click], () => ({ now, playerId: "" })).value.state;
    const { status, opened, hits, elapsedMs, frozenUntil } = progressOf(state, now);
    const progress = (opened - openedByStart(course)) / cellsToOpen(course);
    if (status !== "playing")
      return { progress, hits, timeMs: status === "won" ? elapsedMs : null };
    now = Math.max(now + msAClick, frozenUntil);
  }
}

const table = {};
for (const level of LEVEL_NAMES) {
  const settings = { ...DEFAULT_SETTINGS, ...LEVELS[level], noGuess: true, lives: null };
  const random = seededRandom(level);
  const courses = Array.from({ length: BOARDS }, () => layCourse(settings, random).value);
  const blindRuns = courses.map((course) => run(course, blind(random), BLIND_MS_A_CLICK));
  table[level] = { "blind finishes": blindRuns.filter(({ timeMs }) => timeMs !== null).length };
  for (const msAClick of CAREFUL_MS_A_CLICK) {
    const wins = courses.filter((course, index) => {
      const both = [run(course, careful(settings), msAClick), blindRuns[index]];
      return new Runs(both).placeOf(both[1]) !== 1;
    });
    table[level][`careful wins, at ${msAClick / 1000} s a click`] = wins.length;
  }
}
console.log(`Of ${BOARDS} seeded rounds a level, against 10 blind clicks a second`);
console.table(table);
