// What is said when something goes wrong. The first screen fetches it only then.
import { isProxyRefusal } from "../../core/client/answer";
import type { Problem } from "../../core/contract/types";
import { commonText } from "./index";
import { section } from "./catalogue";

export const troubleText = section("trouble");

/** A problem in the reader's language; a code from a later release falls back on its detail. */
export function problemText(problem: Problem): string {
  if (problem.quota) return commonText().quota;
  if (isProxyRefusal(problem)) return commonText().refused;
  return troubleText().problems[problem.code] ?? problem.detail;
}
