// Only Linux tells these. Elsewhere there seems to be no limit.
import { readdirSync, readFileSync } from "node:fs";

/** Each awake room holds this many, until some 13 s after its last use. */
export const DESCRIPTORS_A_ROOM = 3;
export const AWAKE_SECONDS = 13;

/** How many files this process may have open, and so may workerd, which inherits the limit. */
export function descriptorLimit(): number {
  try {
    const limits = readFileSync("/proc/self/limits", "utf8");
    return Number(/^Max open files +(\d+)/m.exec(limits)?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}

const COUNTED_A_MS = 40;

/** Tells how many files a process has open. The more they are, the less often it counts anew. */
export function descriptorCounter(pid: number): () => number {
  let [count, countedAt] = [0, -Infinity];
  return () => {
    if (performance.now() - countedAt < count / COUNTED_A_MS) return count;
    countedAt = performance.now();
    try {
      count = readdirSync(`/proc/${pid}/fd`).length;
    } catch {}
    return count;
  };
}
