import type { en } from "./en";

export const ko: typeof en = {
  title: (number) => `오늘의 판 #${number}`,
  board: "판",
  finishedMark: (level) => `${level} ✓`,
  noStreak: "어느 판이든 끝내면 연속 기록이 시작됩니다",
  bestStreak: (days) => `최고 ${days}일`,
  toToday: "오늘 판으로",

  start: "시작",
  howToStart:
    "찍을 필요가 없고, 지뢰를 밟아도 끝나지 않습니다. 첫 시도만 기록되며 시계는 멈추지 않습니다.",
  newcomer: "지뢰찾기가 처음인가요? 규칙부터 배우기",
  hits: (mines) => (mines === 0 ? "밟은 지뢰 없음" : `지뢰 ${mines}개 밟음`),
  other: (level) => `${level} 풀기`,
  closed: "마감된 판입니다",
  finishedIn: (time) => `${time} 만에 끝냈습니다.`,
  aboutPractice: "연습은 연속 기록과 순위표에 들어가지 않습니다.",
  practise: "이 판 연습하기",
  notKept: "아무도 열지 않았거나 더 이상 보관하지 않는 판입니다.",
  noDaily: {
    title: "오늘의 판이 없습니다",
    reason: "서버 운영자가 오늘의 판을 껐거나, 이 기기의 날짜가 맞지 않습니다.",
  },

  result: "비교와 공유",
  copy: "결과 복사",
  sending: "결과는 이 기기에 있습니다. 서버에 전달되면 다른 사람들과 비교합니다.",
  late: "마감 뒤에 서버에 도착했습니다. 연속 기록에는 들어가지만 순위표에는 오르지 않습니다.",
  ownClock: "끝날 때 연결이 끊겨 이 기기로 시간을 쟀습니다. 순위표에도 그렇게 표시됩니다.",
  onlyOne: "이 판을 끝낸 다른 사람이 없습니다.",
  place: (places, players) => `${players}명 중 ${places}위`,
  ahead: (percent, others) =>
    `다른 ${others.toLocaleString("ko")}명 중 약 ${percent}%보다 앞섰습니다`,
  order: "밟은 지뢰가 적은 순, 그다음 빠른 순입니다.",
  histogram: "모두의 기록",
  legend: { clean: "지뢰 없음", withMines: "지뢰 밟음", own: "나" },
  noGroups: "가족이나 팀과 우리만의 순위표로 함께하세요.",
  startGroup: "그룹 만들기",

  calendar: "내 달력",
  monthBefore: "이전 달",
  monthAfter: "다음 달",
  finishedDay: (day) => `${day}, 완료`,
};
