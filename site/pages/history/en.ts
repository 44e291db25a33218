const games = (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;

const statuses = {
  won: "Won",
  lost: "Lost",
  playing: "Unfinished",
  ready: "Not started",
  expired: "Cut short",
  draw: "Draw",
  over: "Played",
};

export const en = {
  games,
  statuses,
  empty: "No games yet. Every game that you play here is kept, with its replay.",
  noMatch: "No game fits these filters.",
  blocked: "This browser keeps no storage for the site, so there is no history.",

  filters: "Filters",
  all: "All",
  kind: "Kind",
  kinds: {
    game: "Games",
    race: "Races",
    party: "Parties",
    duel: "Duels",
    import: "Imported replays",
  },
  kindOfOne: { game: "", race: "Race", party: "Party", duel: "Duel", import: "Imported" },
  parts: {
    alone: "",
    shared: "With others",
    practice: "Practice",
    assisted: "With hints",
    lives: "With lives",
    unranked: "No record",
  },
  level: "Level",
  board: "Board",
  classic: "Classic",
  result: "Result",
  noFlags: "No flags",
  order: "Sort by",
  orders: {
    newest: "Newest",
    oldest: "Oldest",
    time: "Time",
    speed: "3BV/s",
    efficiency: "Efficiency",
    level: "Level",
    result: "Result",
  },

  records: "Records",
  whatCounts:
    "Solo, unassisted games with one life, on random boards. Each record leads to its replay.",
  bestTime: "Best time",
  speed: "3BV/s",
  efficiency: "Efficiency",
  streak: "Win streak",
  longest: (count: number) => `best ${count}`,
  won: "Won",
  wonOf: (won: number, played: number) => `${won} of ${played}`,
  noReplay: "From before the history began, so it has no replay.",

  progress: "Progress",
  chartsFor: (level: string) => `${level}, game by game`,
  charts: { time: "Time of wins (s)", speed: "3BV/s of wins", winRate: "Wins in the last 100 (%)" },
  chartSummary: (name: string, first: string, last: string) => `${name}: from ${first} to ${last}`,
  gameNumber: "Game",

  losses: "Why you lost",
  lossKinds: { forced: "A forced guess", needless: "A needless guess", blunder: "A provable mine" },
  mistakeShare: (share: number) => `${share}% of your losses were mistakes.`,
  practise: "Practise them",
  timeSpent: "Where your time goes",
  aboutTime: "By the kind of deduction that each move needed. Each leads to its lesson.",
  aMove: (time: string) => `${time} a move`,

  list: "Games",
  columns: { game: "Game", result: "Result", time: "Time", threeBV: "3BV", when: "When" },
  more: "Show more",
  deletion: {
    of: (game: string) => `Delete ${game}`,
    title: "Delete this game?",
    action: "Delete",
    everywhere: "It goes from this browser and from the server, and its links stop working.",
    here: "It goes from this browser. Anyone else who played it keeps it.",
    records: "It no longer counts in your records.",
  },

  backup: "Backup",
  lasting: "The browser has agreed not to clear this history when space runs low.",
  notLasting:
    "The browser has not promised to keep this history, and may clear it when space runs low.",
  safari:
    "Safari deletes it after a week without a visit, unless the site is added to the home screen. Keep a backup.",
  aboutBackup:
    "A backup holds your games, replays, records, lessons, settings and the keys to your games, so keep it to yourself. Restoring adds to what is here.",
  csv: "Export as CSV",
  backUp: "Save a backup",
  restore: "Restore a backup",
  working: "Working…",
  restored: (added: number) =>
    added === 0 ? "Restored. It had no games to add." : `Restored, with ${games(added)} more.`,
  unreadable: (count: number) => `The replays of ${games(count)} could not be read.`,
  faults: {
    foreign: "That file is no Edgesweeper backup. Nothing was changed.",
    newer: "That backup is from a newer release. Reload the page, and try again.",
    damaged: "That backup is damaged or cut short. Nothing was changed.",
    storage: "The browser’s storage is full or blocked, so this did not finish.",
  },
};
