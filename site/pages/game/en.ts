export const en = {
  title: "Minesweeper",
  level: "Level",
  noGuessAbout: (grade: string | null) =>
    grade ? `${grade}: choose another grade` : "About no-guess, and its grades",
  newGame: "New game",
  best: "New best time",
  menu: {
    settings: "Settings",
    keys: "Controls",
    import: "Import",
    script: "Play this from a script",
  },

  leftBehind: "The others could not be taken along just now, so this game is yours alone.",
  unfinished: (level: string) => `You have an unfinished ${level} game.`,
  resume: (level: string) => `Resume ${level}`,
  allUnfinished: (count: number) => `Unfinished (${count})`,
  resumeIt: "Resume it",

  newcomer: {
    rule: "A number counts the mines around it.",
    offer: "New here? Learn in two minutes.",
    decline: "No, thanks",
  },
};
