export const en = {
  title: "Minesweeper",
  level: "Level",
  noGuessAbout: "Boards that logic alone can finish",
  newGame: "New game",
  best: "New best time",
  menu: {
    records: "My games",
    settings: "Settings",
    keys: "Controls",
    import: "Import",
    script: "Play this from a script",
  },

  watching: "You are watching.",
  watched: "This game is over.",
  howToJoin: "To join in, ask a player for the link to play, under Share.",
  movedOn: "The players have moved on to another game.",
  follow: "Go to it",
  unfinished: (level: string) => `You have an unfinished ${level} game.`,
  resumeIt: "Resume it",
  takeAlong: {
    title: "Start a new game for everyone?",
    cost: "This game is not finished, and everyone here will be taken to the new one.",
    action: "Start for everyone",
  },

  raceEntry: "This game is an entry in a race.",
  backToRace: "Back to the race",
  sealedEntry: {
    title: "This game is in a race",
    reason:
      "Until the race closes, only its player can see it, so that nobody learns the board. If it is yours, open it in the browser that you entered with.",
  },

  tryAgain: "Try this board again",
  sameBoard: "The same board, so it sets no record. The tick marks the cell that it began with.",
  fixedBoard: "A fixed board: it sets no record, and the first cell may be a mine.",
  away: "The others stay where they were. Your next new game brings you together again.",
  challenge: "Challenge a friend",
  download: (format: string) => `Download the board as ${format}`,
};
