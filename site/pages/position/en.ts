export const en = {
  title: "Analyse a position",
  about:
    "Paste a .mine file, or rows of 0 to 8 with C, H, x or - for a covered cell and F for a flag. Each covered cell shows its chance of a mine, out of 100.",
  example: "See an example.",
  board: "The position, with each cell’s risk",
  mines: "Mines on the whole board",
  analyse: "Analyse",
  needsMines: "Give the number of mines on the whole board, then press Analyse.",
  badMines: "That number of mines does not fit this board.",
  overruled: (stated: number, typed: string) =>
    `The position’s header gives the mines as ${stated}, so your ${typed} was not used. To use it, change or remove the header.`,
  estimates: "The figures are estimates, but a 0 or a 100 is proved.",
};
