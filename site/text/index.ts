import type { Problem } from "../../worker/contract/types";
import { en } from "./en";
import { ko } from "./ko";
import { defineText } from "./language";

export const commonText = defineText(en, ko);

/** A problem in the reader's language; a code from a later release falls back on its detail. */
export function problemText(problem: Problem): string {
  return commonText().problems[problem.code] ?? problem.detail;
}
