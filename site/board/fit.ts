/** Cell sizes, in pixels. */
const LARGEST = 48;
/** The least that is worth it to show the whole board, and to spare scrolling sideways. */
const LEAST_WHOLE = 20;
const LEAST_ACROSS = 18;
/** A board that must scroll anyway gets cells that are easy to hit. */
const SCROLLED = 26;

interface Room {
  across: number;
  down: number;
  /** The smallest cell that a finger can hit; 0 for a mouse. */
  least: number;
}

export interface Fit {
  tall: boolean;
  size: number;
  /** The size at which all of the board is in sight. */
  whole: number;
}

/** Which way up a board is best drawn, and with what size of cell. */
export function fit(height: number, width: number, room: Room, upright: boolean): Fit {
  const tall = upright && width > height && width * (room.least || SCROLLED) > room.across;
  const [across, down] = tall ? [height, width] : [width, height];
  const byWidth = Math.floor(room.across / across);
  const whole = Math.min(byWidth, Math.floor(room.down / down), LARGEST);
  const scrolled = byWidth >= LEAST_ACROSS ? Math.min(byWidth, SCROLLED) : SCROLLED;
  return { tall, whole, size: Math.max(whole >= LEAST_WHOLE ? whole : scrolled, room.least) };
}

export interface Sizes {
  /** From the settings; 0 leaves it to the fit. */
  cellSize: number;
  zoom: number;
  smallZoom: number;
}

/** Boards that fit have a zoom of their own, so that zooming Expert never makes Pocket pan. */
export const zoomNameFor = ({ size, whole }: Fit) => (size > whole ? "zoom" : "smallZoom");

export const sizeFor = (fitted: Fit, sizes: Sizes): number =>
  sizes[zoomNameFor(fitted)] || sizes.cellSize || fitted.size;
