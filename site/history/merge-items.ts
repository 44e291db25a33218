import { isRecord } from "../store/item";

type Merge = (own: unknown, theirs: unknown) => unknown;

const both = (own: unknown, theirs: unknown) =>
  isRecord(own) && isRecord(theirs) ? ([own, theirs] as const) : null;

/** Counts take the higher of two and never their sum, so that a file which is read twice adds nothing. */
const mergeRecords: Merge = (own, theirs) => {
  const [ours, others] = [isRecord(own) ? own : {}, isRecord(theirs) ? theirs : {}];
  const merged = Object.entries({ ...others, ...ours }).map(([name, record]) => {
    const pair = both(record, others[name]);
    if (!pair) return [name, record];
    const times = pair.map(({ bestMs }) => bestMs).filter((time) => typeof time === "number");
    const longer = Number(pair[1].played) > Number(pair[0].played) ? pair[1] : pair[0];
    return [name, { ...longer, bestMs: times.length > 0 ? Math.min(...times) : null }];
  });
  return Object.fromEntries(merged);
};

const joinMaps: Merge = (own, theirs) => {
  const pair = both(own, theirs);
  return pair ? { ...pair[1], ...pair[0] } : own;
};

const MERGES: Record<string, Merge> = {
  settings: (_own, theirs) => theirs,
  records: mergeRecords,
  keys: joinMaps,
  raceEntries: joinMaps,
  "duel-rivals": joinMaps,
};

/** What a stored item becomes when a backup brings another. Where no rule says more, one's own stays. */
export function mergeItem(name: string, own: unknown, theirs: unknown): unknown {
  if (own === undefined) return theirs;
  return Object.hasOwn(MERGES, name) ? MERGES[name]!(own, theirs) : own;
}
