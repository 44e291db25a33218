export const en = {
  title: (number: number) => `Daily #${number}`,
  board: "Board",
  finishedMark: (level: string) => `${level} ✓`,
  noStreak: "Finish either board to start a streak",
  bestStreak: (days: number) => `best ${days}`,
  toToday: "Today’s boards",

  start: "Start",
  howToStart:
    "No guess is needed, and a mine does not end it. Only your first try counts, and the clock runs without a pause.",
  newcomer: "New to Minesweeper? Learn the rules first",
  hits: (mines: number) =>
    mines === 0 ? "No mine hit" : mines === 1 ? "1 mine hit" : `${mines} mines hit`,
  other: (level: string) => `Play ${level}`,
  closed: "This board has closed",
  finishedIn: (time: string) => `You finished it in ${time}.`,
  aboutPractice: "Practice counts for no streak and no table.",
  practise: "Practise this board",
  notKept: "Nobody opened this board, or it is no longer kept.",
  noDaily: {
    title: "No daily here",
    reason: "Whoever runs this server has switched the daily off, or this device’s date is wrong.",
  },

  result: "Compare and share",
  copy: "Copy result",
  sending: "Your result is on this device. It is compared once the server has it.",
  late: "It reached the server after the board had closed. It counts for your streak, and in no table.",
  ownClock: "The line was down at the end, so this device timed it. Tables mark that.",
  onlyOne: "Nobody else has finished this board.",
  place: (places: string, players: number) => `Place ${places} of ${players} players`,
  ahead: (percent: number, others: number) =>
    `Ahead of about ${percent}% of ${others.toLocaleString("en")} other players`,
  order: "Fewest mines first, and then time.",
  histogram: "Everyone’s times",
  legend: { clean: "no mine", withMines: "with mines", own: "you" },
  noGroups: "Play it with family or a team, with a table of your own.",
  startGroup: "Start a group",

  calendar: "Your days",
  monthBefore: "The month before",
  monthAfter: "The month after",
  finishedDay: (day: string) => `${day}, finished`,
};
