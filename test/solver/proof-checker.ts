// Checks proofs by plain search. It shares no code with the solver.
import { neighbours, placesIn } from "./boards";

const isNumber = (symbol) => /\d/.test(symbol);

/** A board with what has been concluded of it: 1 for a mine and 0 for a safe cell, by place. */
export class Knowledge {
  constructor({ mines, board }, facts = undefined) {
    this.mines = mines;
    this.board = board;
    this.facts = new Map(facts);
    if (facts) return;
    for (const [row, column] of placesIn(board)) {
      const symbol = board[row][column];
      if (isNumber(symbol) || symbol === "X") this.facts.set(`${row},${column}`, +(symbol === "X"));
    }
  }

  copy() {
    return new Knowledge(this, this.facts);
  }

  ruleOf([row, column]) {
    const around = neighbours(this.board, row, column).map(String);
    return {
      cells: around.filter((cell) => !this.facts.has(cell)),
      need: this.board[row][column] - around.filter((cell) => this.facts.get(cell)).length,
    };
  }

  /** The numbers that still touch an unknown cell. */
  numbers() {
    return placesIn(this.board).filter(
      (place) => isNumber(this.board[place[0]][place[1]]) && this.ruleOf(place).cells.length > 0,
    );
  }

  /** Whether an unknown cell can only have `value`, by these numbers and perhaps the total. */
  forces({ numbers, usesTotal = false }, place, value) {
    if (this.facts.has(`${place}`)) return this.facts.get(`${place}`) === value;
    this.facts.set(`${place}`, 1 - value);
    const rules = numbers.map((number) => this.ruleOf(number));
    const unknown = this.board.length * this.board[0].length - this.facts.size;
    const left = usesTotal && this.mines - [...this.facts.values()].filter(Boolean).length;
    this.facts.delete(`${place}`);
    const free = unknown - new Set(rules.flatMap(({ cells }) => cells)).size;
    return !mineCounts(rules).some((held) => !usesTotal || (held <= left && left - held <= free));
  }

  /** Adds those of a step's conclusions that follow, and returns how many did not. */
  take(step) {
    const claims = claimsOf(step);
    const sound = claims.filter((claim) => this.forces(step, ...claim));
    for (const [place, value] of sound) this.facts.set(`${place}`, value);
    return claims.length - sound.length;
  }
}

const claimsOf = ({ mines, safe }) => [...mines.map((at) => [at, 1]), ...safe.map((at) => [at, 0])];

/** Every count of mines that the rules' cells can hold together. */
function mineCounts(rules) {
  const cells = [...new Set(rules.flatMap((rule) => rule.cells))];
  const rooms = rules.map((rule) => rule.cells.length);
  const fits = ([, ...needs]) => needs.every((need, at) => need >= 0 && need <= rooms[at]);
  let states = [[0, ...rules.map(({ need }) => need)]].filter(fits);
  for (const cell of cells) {
    const touched = rules.map((rule) => +rule.cells.includes(cell));
    touched.forEach((count, at) => (rooms[at] -= count));
    const mined = states.map(([held, ...needs]) => [
      held + 1,
      ...needs.map((n, at) => n - touched[at]),
    ]);
    states = [...new Map([...states, ...mined].filter(fits).map((s) => [`${s}`, s])).values()];
  }
  return states.map(([held]) => held);
}

/** What is wrong with a proof that `place` has `value`; nothing, if it is sound and has no spare. */
export function faultsOf(visible, steps, place, value) {
  const start = new Knowledge(visible);
  const known = start.copy();
  const faults = [];
  steps.forEach((step, index) => {
    const claims = claimsOf(step);
    const fault = (text) => faults.push(`step ${index} ${text}`);
    if (!step.numbers.every(([r, c]) => isNumber(visible.board[r][c]))) fault("cites no number");
    if (claims.length === 0 || claims.some(([at]) => known.facts.has(`${at}`))) fault("is no news");
    for (const spare of step.numbers) {
      const fewer = { ...step, numbers: step.numbers.filter((number) => number !== spare) };
      if (claims.every((claim) => known.forces(fewer, ...claim))) fault(`can spare ${spare}`);
    }
    const without = known.copy();
    if (known.take(step) > 0) fault("does not follow");
    for (const later of steps.slice(index + 1)) without.take(later);
    if (without.facts.has(`${place}`)) fault("is spare");
  });
  const ends = claimsOf(steps.at(-1)).some(([at, is]) => `${at}` === `${place}` && is === value);
  return ends ? faults : [...faults, "ends elsewhere"];
}

export function* subsetsOf(items, size, from = 0) {
  if (size === 0) return yield [];
  for (let at = from; at < items.length; at++) {
    for (const rest of subsetsOf(items, size - 1, at + 1)) yield [items[at], ...rest];
  }
}

/** All that follows by steps of at most `size` numbers, without the total. */
export function closureOf(visible, size) {
  const known = new Knowledge(visible);
  for (let width = 1; width <= size;) {
    const before = known.facts.size;
    const rules = known.numbers().map((number) => ({ number, ...known.ruleOf(number) }));
    for (const some of subsetsOf(rules, width)) {
      const overlaps = (one) =>
        some.some((other) => other !== one && other.cells.some((cell) => one.cells.includes(cell)));
      if (width > 1 && !some.every(overlaps)) continue;
      const numbers = some.map(({ number }) => number);
      for (const cell of new Set(some.flatMap(({ cells }) => cells))) {
        const value = [0, 1].find((each) => known.forces({ numbers }, cell, each));
        if (value !== undefined) known.facts.set(cell, value);
      }
    }
    width = known.facts.size > before ? 1 : width + 1;
  }
  const isCovered = ([row, column]) => "CF?".includes(visible.board[row][column]);
  return new Map([...known.facts].filter(([cell]) => isCovered(cell.split(","))));
}
