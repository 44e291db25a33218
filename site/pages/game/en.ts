export const en = {
  title: "Minesweeper",
  level: "Level",
  noGuessAbout: (grade: string | null) =>
    grade ? `${grade}: choose another grade` : "About no-guess, and its grades",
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
  nextDeleted: "The game that they moved on to has been deleted.",
  leftBehind: "The others could not be taken along just now, so this game is yours alone.",
  follow: "Go to it",
  unfinished: (level: string) => `You have an unfinished ${level} game.`,
  resume: (level: string) => `Resume ${level}`,
  resumeIt: "Resume it",
  takeAlong: {
    title: "Start a new game for everyone?",
    cost: "This game is not finished, and everyone here will be taken to the new one.",
    action: "Start for everyone",
  },

  belongsTo: {
    race: ["This game is an entry in a race.", "Back to the race"],
    party: ["This game is a party’s round.", "Back to the party"],
  },
  sealedEntry: {
    title: "This game is in a race",
    reason:
      "Until the race closes, only its player can see it, so that nobody learns the board. If it is yours, open it in the browser that you entered with.",
  },

  newcomer: {
    rule: "A number counts the mines around it.",
    offer: "New here? Learn in two minutes.",
    decline: "No, thanks",
  },
  whoAreYou: "Tell the others who you are",
  nameDone: "Done",
  noName: "Not now",

  offServer: "This game is no longer on the server. This browser keeps its replay.",
  practice: "Practice on a known board: it sets no record.",
  unprotected: "The first cell may be a mine.",
  livesNote: "A mine costs one life, and play goes on. This game sets no record.",
  tryAgain: "Try this board again",
  sameBoard: "The same board, so it sets no record. The tick marks the cell that it began with.",
  fixedBoard: "A fixed board: it sets no record, and the first cell may be a mine.",
  away: "The others stay where they were. Your next new game brings you together again.",
  download: (format: string) =>
    `Download the ${format === "RAWVF" ? "replay" : "board"} as ${format}`,
};
