type Sentences = Record<string, (filling: string) => string>;

const outcomes: Sentences = {
  won: (time) => `Swept in ${time}`,
  lost: (time) => `Hit a mine after ${time}`,
  expired: () => "Left unfinished",
};

export const en = {
  board: (size: string) => `Minefield, ${size}`,
  minesLeft: "Mines left",
  livesLeft: "Lives left",
  clock: "Seconds",
  opened: (count: number) => `${count} cells opened.`,

  flagMode: "Flag mode",
  flagging: "Flagging",
  tapOpens: "Tap opens, hold flags",
  tapFlags: "Tap flags, hold opens",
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
  script: "Terminal or script",
  watchers: (count: number) => `${count} watching`,

  uploads: {
    notYet: "Offline: your latest moves are not uploaded yet.",
    playOn: "Play on; they go up by themselves.",
    keepOpen: "This browser cannot save them: keep the tab open until they go up.",
    offline: "Offline. You can play on.",
    waiting: "Connection lost. This game opens its cells on the server: your moves wait for it.",
  },

  result: "Result",
  outcomes,
  over: () => "Game over",
};
