import { isRecord, Stored } from "../../store/item";
import { NO_STREAK, type Streak } from "./streak";

const isStreak = (found: unknown): found is Streak =>
  isRecord(found) &&
  typeof found.lastDay === "string" &&
  typeof found.days === "number" &&
  typeof found.best === "number";

export const streak = new Stored("dailyStreak", (found) => (isStreak(found) ? found : NO_STREAK));
