import { quoted, refuse, type Unreadable } from "./result";

/** What a header says of its board, as it was written. */
export interface Claim {
  line: number;
  name: string;
  stated: string;
  actual: number;
}

export function falseClaim(claims: readonly Claim[]): Unreadable | undefined {
  const wrong = claims.find(({ stated, actual }) => !/^\d+$/.test(stated) || +stated !== actual);
  if (!wrong) return undefined;
  const { line, name, stated, actual } = wrong;
  const reason = `the header gives the ${name} as ${quoted(stated)}, but on the board it is ${actual}`;
  return refuse("header_mismatch", line, reason);
}
