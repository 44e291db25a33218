import { RACE_DAYS } from "../../../core/domain/race/deadline";

const statuses: Record<string, string> = {
  playing: "Playing…",
  lost: "Hit a mine",
  expired: "Unfinished",
};

export const en = {
  create: {
    steps: [
      "Choose a board, and send its link.",
      `Everyone plays it from the same first cell, any time within ${RACE_DAYS} days.`,
      "The fastest sweep wins.",
    ],
    level: "Level",
    width: "Width",
    height: "Height",
    mines: "Mines",
    logicAlone: "Logic alone finishes the board, so luck decides nothing.",
    luckToo: "The board may need a guess.",
    submit: "Create the race",
    creating: "Laying the mines…",
  },

  title: (board: string) => `${board} race`,
  closesAt: (moment: string) => `Closes ${moment}`,
  closedAt: (moment: string) => `Closed ${moment}`,
  timeToBeat: "Time to beat",
  invite: "Invite",
  link: "Race link",
  aboutLink: "Whoever opens it sees the standings, and can enter until the race closes.",

  start: "Start",
  howToStart: "After the countdown the first cell opens, and the clock runs without a pause.",
  go: "Go!",
  again: "Practise this board",
  practice: "Practice",
  aboutPractice: "Only your first try counts. This one is practice, and is not ranked.",
  givingUp: { action: "Give up", cost: "This entry stays unfinished. You can then only practise." },
  gaveUp: "You gave up",
  cutOff: "The race closed before this board was cleared.",
  untimed: "Your time runs until the server has your last move.",
  tooLate: "Your last move arrived after the race had closed. It stays in your history, unranked.",
  closing: {
    action: "Close the race",
    cost: "Nobody else can enter, unfinished entries end, and the replays open.",
  },
  remove: (name: string) => `Remove ${name}`,
  removing: {
    action: "Remove",
    cost: "This entry and its replay are gone for good. It gives no new first try.",
  },
  removed: "Your entry has been removed. You can still practise.",
  unranked: "The first cell clears this board, so nobody is ranked.",
  closed: "This race has closed",
  makeOwn: "Make a race",

  rankOf: (rank: number, entries: number) => `#${rank} of ${entries}`,
  beatIt: "Time beaten!",
  boast: {
    title: "A line to share",
    won: (time: string) => `Swept in ${time}`,
    lost: (time: string) => `Hit a mine after ${time}`,
    assisted: "with a hint",
    yours: (rank: string) => `Your first try: ${rank}`,
    copy: "Copy result",
  },

  standings: "Standings",
  columns: ["Rank", "Name", "Result"],
  entries: (count: number) => (count === 1 ? "1 entry" : `${count.toLocaleString("en")} entries`),
  statuses,
  withHint: (time: string) => `${time}, hint`,
  inPractice: (outcome: string) => `${outcome} (practice)`,
  you: "you",
  nobodyYet: "Nobody has entered yet. Set the first time.",
  nobodyEntered: "Nobody entered.",
  replayOf: (name: string) => `Replay: ${name}`,
  replaysLater:
    "A first try that wins without a hint is ranked. Replays open when the race closes.",
  replaysNow: "These standings are final, and each has its replay.",
  previous: "Previous page",
  next: "Next page",
  range: (first: number, last: number, all: number) => `${first}–${last} of ${all}`,
};
