// {a} and {b} stand for the step's numbers, which are drawn as they are marked on the board.
const mines = (count: number) => (count === 1 ? "1 mine" : `${count} mines`);
const either = (count: number, one: string, many: string) => (count === 1 ? one : many);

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
    `Beside the mines already found, ${numbers.map(([name, needs]) => `${name} needs ${needs} more`).join(" and ")}.`,
  inside: (needs: number) =>
    `{a} has ${mines(needs)} in the striped cells. {b} touches those too, and needs no more.`,
  beyond: (needs: number, room: number, own: number) =>
    `{b} allows only ${mines(room)} in the striped cells, but {a} needs ${needs}. So ${either(own, "its one other cell is a mine", "its other cells are all mines")}.`,
  filled: (room: number) =>
    `The striped cells then hold the ${either(room, "mine", "mines")} of {b}.`,
  several: (numbers: number) =>
    `Take the ${numbers} marked numbers together, and try each way to give them their mines.`,
  total: (left: number, numbers: number) =>
    left === 0
      ? "Every mine has been found."
      : `Only ${mines(left)} ${either(left, "is", "are")} left.${numbers > 0 ? ` Count how many the marked ${either(numbers, "number takes", "numbers take")}.` : ""}`,
  soMines: (count: number) =>
    either(count, "The mine must lie as shown.", "Mines must lie as shown."),
  soSafe: (count: number) =>
    `So ${either(count, "the ticked cell is", "the ticked cells are")} safe.`,
  spoken: { numbers: "Numbers", mines: "Mines", safe: "Safe" },

  free: "The first cell that you open is never a mine.",
  guess: (place: string, risk: string) =>
    `No cell is provably safe, so a guess is needed: the best is ${place}, with ${risk}% risk.`,
  estimate: (place: string, risk: string) =>
    `This is too tangled to work out exactly: the best guess seems ${place}, with about ${risk}% risk.`,
  notSafest: (least: string) =>
    `A cell with ${least}% risk is safer for one move, but this one is the better bet for the whole game: it does more to spare you the next guess.`,
  wrongFlag: "Its flag is wrong: take it off first.",
  unflag: "Take its flag off first.",
  nothingLeft: "No safe cell is left to open.",
};
