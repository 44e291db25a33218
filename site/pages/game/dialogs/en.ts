const KEY_WARNING =
  "The move shows here at once. It holds the game’s key, so keep it as you would the link to play.";

export const en = {
  titles: {
    share: "Share this game",
    script: "Play this from a script",
    custom: "Custom game",
    settings: "Settings",
    records: "My games",
    keys: "Controls",
    import: "Import a board",
    noGuess: "No-guess boards",
  },
  noGuess: {
    about:
      "On an ordinary board you may have to guess. A no-guess board can be finished from its first cell by logic alone. Choose how much logic it takes; each grade has records of its own.",
    grade: "Grade",
    grades: {
      any: "Whatever comes, as on an ordinary board.",
      easy: "One number at a time is always enough.",
      medium: "Somewhere it takes two numbers together.",
      hard: "Somewhere it takes three or more, or counting the mines.",
    },
  },
  links: {
    lives: "Play with three lives",
    aboutLives: "So that one slip does not end it for everyone. Such a game sets no record.",
    notYet:
      "This game is not on the server yet. Its link works as soon as the server can be reached.",
    play: { name: "Link to play", about: "Whoever has it plays this board with you, live." },
    watch: { name: "Link to watch", about: "Whoever has it sees every move, and cannot play." },
  },
  script: {
    plays: {
      open: `This opens a cell, counted from 0, and prints the board. ${KEY_WARNING}`,
      question: `This puts a question mark on a cell, counted from 0, and prints the board. Other actions are open, flag, unmark and chord. ${KEY_WARNING}`,
    },
    reads:
      "This prints the board. To make moves, a script needs a game in play, and the key from its link to play.",
    reference: "API reference",
  },
  firstOpen: "The first cell",
  firstOpenRules: {
    opening: "Always opens an area",
    safe: "Is never a mine",
    unprotected: "May be a mine",
  },
  custom: {
    width: "Width",
    height: "Height",
    mines: "Mines",
    lives: "Lives",
    range: (field: string, most: number) => `${field} must be a whole number from 1 to ${most}.`,
    tooSmall: "A board needs at least two cells.",
    density: (percent: number) => `${percent}% of the cells are mines. Expert has 21%.`,
    spread: "An empty cell opens",
    spreadAll: "All 8 neighbours",
    spreadSides: "Only the 4 at its sides",
    fixedByNoGuess: "No-guess is on, which sets these two.",
    start: "Start",
  },
  settings: {
    questionMarks: "Question marks after flags",
    chordOnClick: "A click on a number chords",
    look: "Look",
    looks: { sea: "Sea chart", classic: "Classic: grey, with a face" },
    sound: "Sound",
    cellSize: "Cell size",
    fit: "Fit the window",
    holdTime: "Long press to flag",
  },
  games: {
    records: "Best times",
    classic: "Classic",
    winRate: (won: number, played: number, percent: number) =>
      `${won} of ${played} won (${percent}%)`,
    whatCounts:
      "Only solo, unassisted games on random boards count. They are kept in this browser.",
    recent: "Recent games",
    none: "None yet.",
    all: "All games, records and charts",
    statuses: {
      ready: "Not started",
      playing: "Unfinished",
      won: "Won in",
      lost: "Lost",
      expired: "Expired",
    },
    remove: "Remove",
    deleteTitle: "Delete this game?",
    deleteCost: "Its link and its replay will stop working, for you and for anyone else.",
    deleteForAll: "Delete for everyone",
  },
  controls: {
    rules:
      "Open every cell that is not a mine. A number counts the mines around it. Once that many flags touch it, a chord opens the rest of its neighbours.",
    keyboard: "Keyboard",
    keys: {
      move: "Move",
      jump: "Jump",
      open: "Open, or chord",
      mark: "Flag",
      chord: "Chord",
      flagMode: "Flag mode",
      hint: "Hint",
      odds: "Odds",
      pause: "Pause",
      newGame: "New game",
      zoom: "Zoom",
      help: "This page",
    },
    underMouse: "Keys act on the cell under the mouse, if that moved last.",
    mouse: "Mouse",
    clicks: [
      ["Click", "Open"],
      ["Right or Ctrl click", "Flag"],
      ["Click a number", "Chord"],
      ["Both buttons", "Chord"],
      ["Middle or Shift click", "Chord"],
      ["Ctrl and wheel", "Zoom"],
    ],
    touch: "Touch",
    taps: [
      ["Tap", "Open"],
      ["Long press", "Flag"],
      ["Tap a number", "Chord"],
      ["Drag", "Pan"],
      ["Pinch", "Zoom"],
    ],
  },
  import: {
    about:
      "A replay (AVF, EVF, RMV or RAWVF) is shown and reviewed; its player’s name stays in this browser. A board (a text grid with * for a mine, MBF, a Tatham id or a link) is played, and a position is analysed. You can also paste or drop one anywhere on the page.",
    action: "Load",
    position: "Analyse a position",
  },
};
