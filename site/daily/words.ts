import { defineText } from "../text/language";

export const dailyWords = defineText(
  {
    streak: (days: number) => `${days}-day streak`,
    done: "Today’s daily is done",
    waiting: "Play today’s daily",
  },
  {
    streak: (days) => `${days}일 연속`,
    done: "오늘의 판 완료",
    waiting: "오늘의 판 풀기",
  },
);
