/** Positions are in pixels from the board's top left corner, at this many a cell. */
export const CELL_PIXELS = 16;
