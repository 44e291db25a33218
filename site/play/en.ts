type Sentences = Record<string, (filling: string) => string>;

const outcomes: Sentences = {
  won: (time) => `Swept in ${time}`,
  lost: (time) => `Hit a mine after ${time}`,
  expired: () => "The race closed before this was finished",
};

const proofs: Sentences = {
  single: (place) => `The marked number already touches all its mines, so ${place} is safe.`,
  overlap: (place) => `Together, the marked numbers leave no room for a mine at ${place}.`,
  enumeration: (place) => `Every way to fit mines to the marked numbers leaves ${place} safe.`,
  mine_count: (place) => `The mines that remain are all needed elsewhere, so ${place} is safe.`,
};

export const en = {
  board: (size: string) => `Minefield, ${size}`,
  minesLeft: "Mines left",
  clock: "Seconds",
  opened: (count: number) => `${count} cells opened.`,

  flagMode: "Flag mode",
  flagging: "Flagging",
  hint: "Hint",
  odds: "Odds",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  assisted: "Assisted",
  assistedNow: "Assisted: this game sets no record.",
  raceHelp: {
    title: "Leave the ranking?",
    cost: "A hint or the odds takes this entry out of the race’s ranking.",
    action: "Take the help",
  },

  people: "Also here",
  guest: "Guest",
  watchers: (count: number) => `${count} watching`,

  result: "Result",
  outcomes,
  over: () => "Game over",
  score: {
    threeBV: "The fewest clicks that clear this board without chords",
    speed: "Solved 3BV a second",
    clicks: "Clicks",
    clicksAbout: "Moves that changed something",
    throughput: "Throughput",
    throughputAbout: "Solved 3BV for each click",
  },

  advice: {
    proofs,
    safe: (place: string) => `The cell at ${place} is safe.`,
    guess: (place: string, risk: string) =>
      `No cell is provably safe, so a guess is needed: the best is ${place}, with ${risk}% risk.`,
    estimate: (place: string, risk: string) =>
      `This is too tangled to work out exactly: the best guess seems ${place}, with about ${risk}% risk.`,
    wrongFlag: "Its flag is wrong: take it off first.",
    unflag: "Take its flag off first.",
    nothingLeft: "No safe cell is left to open.",
  },
};
