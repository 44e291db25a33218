const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

export const en = {
  habits: {
    flags: "flags that no chord used",
    chords: "chords that opened nothing",
    opens: "opening cells one by one where a chord would do",
  },
  habit: (habit: string, clicks: number, seconds: number) =>
    `What cost most: ${habit}, ${counted(clicks, "click")}${seconds > 0 ? ` or about ${seconds} s` : ""}.`,
  showWhere: "Show where",
  drill: "Drill it",

  waste: "wasted click",
  nextWaste: "Next waste",
  wastes: {
    flags: (place: string) => `No chord used the flag at ${place}.`,
    chords: (place: string) => `A chord at ${place} opened nothing.`,
    opens: (flags: number, place: string, cells: number, saved: number) =>
      `Better here: ${flags > 0 ? `${counted(flags, "flag")}, then ` : ""}a chord at ${place}. It opens the ${cells} ticked cells, and saves ${counted(saved, "click")}.`,
  },

  compare: (clicks: number) => `Compare with the fewest clicks (${clicks})`,
  fewestSoFar: (shown: number, all: number) =>
    `Knowing every mine: ${shown} of ${counted(all, "click")}`,
};
