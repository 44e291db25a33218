const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const en = {
  title: "Speed",
  skills: {
    chording: {
      name: "Chording",
      gist: "One click on a number opens all round it.",
      idea: "Once a number touches as many flags as it says, one click on it opens all its other cells. That is a chord. Choose the number that opens most: a chord for one cell saves nothing.",
    },
    flagging: {
      name: "Flag only what pays",
      gist: "A flag is worth it only if a chord uses it.",
      idea: "You win by opening cells, and flags count for nothing. A flag and a chord are two clicks, so they pay from three cells on, or when one flag serves several chords. Leave every other mine bare.",
    },
    "no-flags": {
      name: "Without flags",
      gist: "Keep the mines in your head.",
      idea: "Many fast players never flag. Find a number that touches only mines, hold those in mind, and open what the numbers beside it then clear. Here flags and chords are turned off.",
    },
    glance: {
      name: "At a glance",
      gist: "See the pattern, without working it out.",
      idea: "Each board has a 1-1, a 1-2, a 1-2-1 or a 1-2-2-1. Do not prove it again: spot the shape along the wall, and open the cell that it always clears.",
    },
  },
  clicks: (flags: number, chords: number, opens: number) =>
    new Intl.ListFormat("en-GB").format(
      Object.entries({ flag: flags, chord: chords, open: opens })
        .filter(([, count]) => count > 0)
        .map(([click, count]) => counted(count, click)),
    ),
  example: (cells: number, clicks: string) => `Here ${cells} cells take ${clicks}, as numbered.`,
  howToChord: {
    click: "To chord, click the number.",
    buttons: "To chord, click the number with both buttons.",
    touch: "To chord, tap the number.",
  },
  rules: (boards: number) => `A drill is ${boards} boards without a slip, against the clock.`,
  start: "Start the clock",

  openDotted: (clicks: number) => `Open the dotted cells in ${counted(clicks, "click")}`,
  openSafe: (cells: number) => `Open ${counted(cells, "cell")} that must be safe`,
  passed: "Right!",
  unproved: "The ringed cell was not sure to be safe",
  wasteful: (clicks: number) => `That took ${counted(clicks, "click")}`,
  wouldDo: (clicks: string) => `The board shows how to do it with ${clicks}.`,
  doesNotCount: "This board does not count, but its time does.",
  nextBoard: "Next board",
  stopwatch: (time: string) => `${time} s`,
  boards: (done: number, all: number) => `${done} of ${all} boards`,
  clicksSoFar: (clicks: number) => counted(clicks, "click"),

  finished: (boards: number, time: string) => `${boards} boards in ${time} s`,
  firstTime: "That is the time to beat.",
  newBest: (before: string) => `A new best: it was ${before} s.`,
  best: (time: string) => `Your best is ${time} s.`,
  again: "Once more",
};
