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
}

/** Which way up a board is best drawn, and with what size of cell. */
export function fit(height: number, width: number, room: Room, upright: boolean) {
  const tall = upright && width > height && width * SCROLLED > room.across;
  const [across, down] = tall ? [height, width] : [width, height];
  const byWidth = Math.floor(room.across / across);
  const whole = Math.min(byWidth, Math.floor(room.down / down), LARGEST);
  if (whole >= LEAST_WHOLE) return { tall, size: whole };
  return { tall, size: byWidth >= LEAST_ACROSS ? Math.min(byWidth, SCROLLED) : SCROLLED };
}
