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
  },
  links: {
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
    statuses: {
      ready: "Not started",
      playing: "Unfinished",
      won: "Won in",
      lost: "Lost",
      expired: "Expired",
    },
    remove: "Remove",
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
      "A text grid (* for a mine), MBF or RAWVF is played. A position, such as a .mine file, is analysed. You can also paste or drop one anywhere on the page.",
    action: "Load",
    position: "Analyse a position",
  },
};
