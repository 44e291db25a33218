const losses: Record<string, (risk: string) => string> = {
  first: () => "The very first cell was a mine: sheer bad luck.",
  forced_guess: (risk) => `A forced guess, ${risk}% risk: no cell was provably safe.`,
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
  withheld: "The other mines and the review stay hidden until the race closes.",

  replay: "Replay",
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
