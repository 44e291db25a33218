/** A chance out of 100. Only a proof reads as 0 or 100. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  if (rounded === 100 && chance < 1) return ">99";
  return String(rounded);
}
