/** Draws a uniform whole number from 0 up to, but not including, the bound. Always passed in. */
export type Random = (bound: number) => number;

/** Draws items without putting them back. Seeded boards depend on this very order of draws. */
export function drawFrom<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const pool = [...items];
  return Array.from({ length: count }, () => {
    const place = random(pool.length);
    const drawn = pool[place] as Item;
    pool[place] = pool.at(-1) as Item;
    pool.pop();
    return drawn;
  });
}
