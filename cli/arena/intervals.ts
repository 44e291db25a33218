// 95% intervals that stay honest after few games, and at 0 and 100%.
const Z = 1.96;

export type Interval = [low: number, high: number];

const around = (centre: number, margin: number, least: number): Interval => [
  Math.max(least, centre - margin),
  Math.min(1, centre + margin),
];

/** Wilson's score interval. */
export function rateInterval(won: number, games: number): Interval {
  const total = games + Z ** 2;
  const margin = (Z * Math.sqrt((won * (games - won)) / games + Z ** 2 / 4)) / total;
  const [low, high] = around((won + Z ** 2 / 2) / total, margin, 0);
  return [won === 0 ? 0 : low, won === games ? 1 : high];
}

/**
 * For the difference of two rates on the same boards, from the boards that only the one won and
 * those that only the other did. Agresti and Min's: half a board is added to each of the four kinds.
 */
export function differenceInterval(ahead: number, behind: number, games: number): Interval {
  const [total, lead] = [games + 2, ahead - behind];
  const margin = (Z * Math.sqrt(ahead + behind + 1 - lead ** 2 / total)) / total;
  return around(lead / total, margin, -1);
}
