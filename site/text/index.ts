import type { Problem } from "../../core/contract/types";
import { en } from "./en";
import { ko } from "./ko";
import { defineText } from "./language";

export const commonText = defineText(en, ko);

/** A problem in the reader's language; a code from a later release falls back on its detail. */
export function problemText(problem: Problem): string {
  if (problem.quota) return commonText().quota;
  return commonText().problems[problem.code] ?? problem.detail;
}
