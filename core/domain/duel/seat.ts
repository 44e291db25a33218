export type Seat = 0 | 1;
export type Pair<Item> = readonly [Item, Item];

export const opponentOf = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const both = <Item, Next>(
  [first, second]: Pair<Item>,
  change: (item: Item, seat: Seat) => Next,
): [Next, Next] => [change(first, 0), change(second, 1)];
