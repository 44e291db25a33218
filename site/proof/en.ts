import type { Bound, Clue, Group } from "../../core/analysis/telling/link";

// {a} and {b} stand for the step's numbers, which are drawn as they are marked on the board.
const mines = (count: number) => (count === 1 ? "1 mine" : `${count} mines`);
const either = (count: number, one: string, many: string) => (count === 1 ? one : many);

const BOUNDS: Record<Bound, string> = { exactly: "exactly", least: "at least", most: "at most" };
const bounded = ({ bound, mines: count }: Omit<Group, "cells">) => `${BOUNDS[bound]} ${count}`;
const holds = (group: Group) =>
  `${either(group.cells.length, "striped cell holds", "striped cells hold")} ${BOUNDS[group.bound]} ${mines(group.mines)}`;
const needs = ({ value, needs: count }: Clue) =>
  `needs ${count === value ? mines(count) : `${count} more ${either(count, "mine", "mines")}`}`;
const others = (count: number) =>
  count === 0 ? "" : ` and has only ${count} other ${either(count, "cell", "cells")}`;
const only = (count: number) =>
  count === 0 ? "there is none" : `there ${either(count, "is", "are")} only ${count}`;

const patterns: Partial<Record<string, string>> = { hole: "Hole", corner: "Corner" };

export const en = {
  proof: "The proof",
  pattern: (name: string) => `${patterns[name] ?? name} pattern`,
  previous: "Previous step",
  next: "Next step",
  show: "Show me",
  progress: (step: number, steps: number) => `Step ${step} of ${steps}`,

  look: (numbers: number) =>
    either(
      numbers,
      "Look at the marked number. What does it tell you?",
      "Look at the marked numbers. What do they tell you together?",
    ),
  lookAtTotal: "Count the mines that are left. Where must they go?",

  full: (cells: number) =>
    either(
      cells,
      "{a} touches only one covered cell, so that is its mine.",
      `{a} touches only ${cells} covered cells, so they are all mines.`,
    ),
  fullAtLast: (cells: number) =>
    either(
      cells,
      "{a} needs one more mine, and has only one cell left for it.",
      `{a} needs ${cells} more mines, and has only ${cells} cells left for them.`,
    ),
  met: (value: number, safe: number) =>
    `{a} ${["touches no mine", "already touches its mine"][value] ?? `already touches its ${value} mines`}, so ${either(safe, "the ticked cell is", "the ticked cells are")} safe.`,
  reduced: (numbers: [name: string, needs: number][]) =>
    `Beside the mines already found, ${numbers.map(([name, count]) => `${name} needs ${count} more`).join(" and ")}.`,
  inside: (count: number) =>
    `{a} has ${mines(count)} in the striped cells. {b} touches those too, and needs no more.`,
  beyond: (count: number, room: number, own: number) =>
    `{b} allows only ${mines(room)} in the striped cells, but {a} needs ${count}. So ${either(own, "its one other cell is a mine", "its other cells are all mines")}.`,
  filled: (room: number) =>
    `The striped cells then hold the ${either(room, "mine", "mines")} of {b}.`,
  group: (clue: Clue, group: Group, away: number) =>
    `{a} ${needs(clue)}${others(away)}, so the ${holds(group)}.`,
  carried: (group: Group) => `The ${holds(group)}.`,
  gives: (shared: Group, away: number) =>
    shared.bound === "least" && away > 0
      ? `Only ${away} striped ${either(away, "cell is", "cells are")} away from {a}, so it gets ${bounded(shared)} from the rest.`
      : `So {a} gets ${bounded(shared)} from there.`,
  needsInAll: (clue: Clue) => `It ${needs(clue)}.`,
  takes: (clue: Clue, shared: Group, away: number) =>
    `{a} ${needs(clue)}${others(away)}, so it takes ${bounded(shared)} of them.`,
  leaves: (rest: Group) =>
    `That leaves ${rest.mines === 0 ? "none" : bounded(rest)} for the dotted ${either(rest.cells.length, "cell", "cells")}.`,
  overflows: (least: number, cells: number) =>
    `That leaves at least ${least} for the other cells, but ${only(cells)}.`,
  named: (letter: string) => `That is group ${letter}.`,

  supposed: "If so",
  suppose: (isMine: boolean): string =>
    `Suppose that the violet cell is ${isMine ? "a mine" : "safe"}.`,
  crowded: (touched: number) => `{a} would touch ${mines(touched)}, which is too many.`,
  starved: (clue: Clue) =>
    `{a} ${needs(clue)}, but has ${["no cell", "only 1 cell"][clue.cells.length] ?? `only ${clue.cells.length} cells`} left.`,
  refuted: (isMine: boolean): string =>
    `That cannot be. So the dotted cell is ${isMine ? "safe" : "a mine"} after all.`,

  obvious: (count: number) =>
    `First the easy part: ${mines(count)}, as shown, beside numbers that touch only as many covered cells as mines.`,
  counter: (count: number) => `The mine count stands at ${count}.`,
  found: (count: number) => `Take off the ${mines(count)} shown.`,
  doubted: (count: number) =>
    `Put back ${count} for the dotted ${either(count, "flag, which is", "flags, which are")} not proved.`,
  left: (count: number) =>
    count === 0
      ? "Every mine has been found."
      : `Only ${mines(count)} ${either(count, "is", "are")} left.`,
  sum: (letters: string[], terms: number[], total: Omit<Group, "cells">) =>
    letters.length === 1
      ? `Group ${letters[0]} holds ${BOUNDS[total.bound]} ${mines(total.mines)}.`
      : `Groups ${letters.slice(0, -1).join(", ")} and ${letters.at(-1)} hold ${BOUNDS[total.bound]} ${terms.join(" + ")} = ${mines(total.mines)}.`,
  takesAll: (left: number) => `With ${mines(left)} left, no other cell can have one.`,
  tooFew: (left: number) => `That is more than the ${mines(left)} left.`,
  remain: (left: number, rest: number, cells: number) =>
    `Of the ${mines(left)} left, ${rest} must lie in the other cells, ${rest > cells ? "but" : "and"} ${only(cells)}.`,

  hard: (numbers: number, usesTotal: boolean, ways: number | null) =>
    `This step is hard: it takes ${numbers} ${either(numbers, "number", "numbers")}${usesTotal ? " and the mine count" : ""} at once. ${ways === null ? "Not every way to meet them can be shown." : `They can be met in ${ways} ${either(ways, "way", "ways")}.`}`,
  way: (nth: number) => `Way ${nth}: the mines could lie on the violet cells.`,
  always: "The ways all agree here.",
  soMines: (count: number) =>
    either(count, "The mine must lie as shown.", "Mines must lie as shown."),
  soSafe: (count: number) =>
    `So ${either(count, "the ticked cell is", "the ticked cells are")} safe.`,
  spoken: {
    numbers: "Numbers",
    striped: "Striped",
    dotted: "Dotted",
    mines: "Mines",
    safe: "Safe",
  },

  free: "The first cell that you open is never a mine.",
  guess: (place: string, risk: string) =>
    `No cell is provably safe, so a guess is needed: the best is ${place}, with ${risk}% risk.`,
  estimate: (place: string, risk: string) =>
    `This is too tangled to work out exactly: the best guess seems ${place}, with about ${risk}% risk.`,
  notSafest: (least: string) =>
    `A cell with ${least}% risk is safer for one move, but this one is the better bet for the whole game: it does more to spare you the next guess.`,
  wrongFlag: (place: string) => `The flag at ${place} is wrong.`,
  takeItOff: "Take its flag off.",
  tooManyFlags: (value: number, place: string) =>
    `The ${value} at ${place} touches too many flags, so one of them is wrong.`,
  unflag: "Take its flag off first.",
  nothingLeft: "No safe cell is left to open.",
};
