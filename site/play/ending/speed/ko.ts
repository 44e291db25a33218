import type { en } from "./en";

export const ko: typeof en = {
  habits: {
    flags: "한 번에 열기에 쓰이지 않은 깃발",
    chords: "아무것도 열지 못한 한 번에 열기",
    opens: "한 번에 열 수 있는 칸을 하나씩 열기",
  },
  habit: (habit, clicks, seconds) =>
    `가장 큰 낭비: ${habit}, 클릭 ${clicks}번${seconds > 0 ? `(약 ${seconds}초)` : ""}.`,
  showWhere: "어디인지 보기",
  drill: "연습하기",

  waste: "낭비한 클릭",
  nextWaste: "다음 낭비",
  wastes: {
    flags: (place) => `${place}의 깃발은 한 번에 열기에 쓰이지 않았습니다.`,
    chords: (place) => `${place}에서 한 번에 열기를 했지만 아무것도 열리지 않았습니다.`,
    opens: (flags, place, cells, saved) =>
      `더 나은 수: ${flags > 0 ? `깃발 ${flags}개를 꽂고 ` : ""}${place}에서 한 번에 열기. 체크한 ${cells}칸이 열리고 클릭 ${saved}번을 아낍니다.`,
  },

  compare: (clicks) => `최소 클릭(${clicks}번)과 나란히 보기`,
  fewestSoFar: (shown, all) => `지뢰를 다 안다면: 클릭 ${all}번 중 ${shown}번`,
};
