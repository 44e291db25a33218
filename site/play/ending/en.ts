const losses: Record<string, (risk: string) => string> = {
  first: () => "The very first cell was a mine: sheer bad luck.",
  forced_guess: (risk) => `A forced guess, ${risk}% risk: no logic could have settled it.`,
  needless_guess: (risk) => `A needless guess, ${risk}% risk.`,
  blunder: () => "That cell was provably a mine.",
  unknown: () => "The last move was too tangled to judge.",
};

const verdicts: Record<string, string> = {
  first: "first open",
  safe: "provably safe",
  forced_guess: "forced guess",
  needless_guess: "needless guess",
  blunder: "provably a mine",
  unknown: "not judged",
};

const actions: Record<string, string> = {
  open: "Open",
  chord: "Chord",
  flag: "Flag",
  question: "Question mark",
  unmark: "Unmark",
};

export const en = {
  losses,
  wrongFlags: (places: string[]) =>
    `The wrong ${places.length > 1 ? "flags" : "flag"} at ${places.join(" and ")} let a chord open a mine.`,
  wasSafe: (place: string) => `The ticked cell, ${place}, was provably safe.`,
  wonByLogic: "Pure logic: not one guess.",
  wonByGuessing: (guesses: number, forced: number) =>
    guesses === 1
      ? `Won with one ${forced ? "forced" : "needless"} guess.`
      : `Won with ${guesses} guesses, ${forced || "none"} of them forced.`,
  wonWithLives: "Won, with the help of a spare life.",
  wonAfterMines: "Cleared, but time was lost to a mine.",
  anothersMine: "Another player hit it.",
  withheld: "The other mines and the review stay hidden until the race closes.",

  context: {
    best: (sign: number, gap: string, best: string) =>
      sign === 0
        ? "Level with your best"
        : `${gap} s ${sign > 0 ? "behind your best" : "ahead of your next best"} (${best} s)`,
    average: (wins: number, sign: number, gap: string, mean: string) =>
      `${sign === 0 ? "Level with" : `${gap} s ${sign > 0 ? "slower" : "faster"} than`} the average of your ${wins} wins before (${mean} s)`,
    estimate: (percent: number, seconds: number) =>
      `${percent}% of the work was done: at that pace, the board takes about ${seconds} s`,
    today: (won: number, played: number) => `Today at this level: ${won} won of ${played}`,
  },
  liveFigures: "The figures so far",
  askForFigures: "How fast was that?",
  showFigures: "Show these after every game",
  explainFigures: "What the figures mean",
  figures: {
    threeBV: [
      "3BV",
      "How much work a board is: the fewest clicks that clear it without chords. After a loss, the part that was done comes first.",
    ],
    speed: ["3BV/s", "Speed, whatever the board: the 3BV that was solved each second."],
    efficiency: [
      "Efficiency",
      "Solved 3BV for each click, wasted ones too. Good chords take it past 100%.",
    ],
    allClicks: ["Clicks", "Left, right and chord clicks, whether or not they did anything."],
    moves: ["Moves", "The clicks that changed something."],
    throughput: ["Throughput", "Solved 3BV for each of those moves."],
    zini: [
      "ZiNi",
      "The usual estimate of the fewest clicks, with chords, for someone who knows the mines.",
    ],
    fewest: [
      "Fewest clicks",
      "The fewest that we could find. The replay can show them beside the game.",
    ],
    path: ["Path", "How far the mouse went while the clock ran, at 16 pixels a cell."],
    estimate: ["Estimated time", "What the whole board would have taken at this speed."],
  },
  credits: {
    title: "Who did what",
    you: "You",
    cleared: (count: number) => `cleared ${count} ${count === 1 ? "cell" : "cells"}`,
    hit: (places: string[]) =>
      `and hit the ${places.length > 1 ? "mines" : "mine"} at ${places.join("; ")}`,
  },

  replay: "Replay",
  showWhy: "Show why",
  practise: "Practise it as a puzzle",
  nextGame: "Next game",
  undo: "Undo and continue",
  showMines: "Show the mines",
  playOn: "Play on from here",
  asPosition: "Open as a position",
  speed: "Speed",
  hesitation: "long hesitation",
  scrubber: "Move",
  previous: "Previous move",
  next: "Next move",
  run: "Play the moves",
  stop: "Stop the moves",
  nextGuess: "Next guess",
  beginning: "Before the first move",
  move: (action: string, place: string) => `${action} ${place}`,
  verdicts,
  actions,
};
