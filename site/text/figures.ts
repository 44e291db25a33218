export { percent } from "../../core/formats/percent";

/** A game's time as players quote it: 7.42 for 7,421 ms. */
export const seconds = (elapsedMs: number): string => (Math.floor(elapsedMs / 10) / 100).toFixed(2);
