import { LIMITS } from "../../../worker/contract/limits";
import type { en } from "./en";

export const ko: typeof en = {
  create: {
    steps: [
      "판을 고르고 링크를 보내세요.",
      `${LIMITS.raceDays}일 안에 언제든, 모두가 같은 첫 칸에서 시작합니다.`,
      "가장 빨리 푼 사람이 이깁니다.",
    ],
    level: "난이도",
    width: "너비",
    height: "높이",
    mines: "지뢰",
    logicAlone: "논리만으로 풀리는 판이라 운이 끼어들지 않습니다.",
    luckToo: "찍어야 할 때가 있을 수 있습니다.",
    submit: "레이스 만들기",
    creating: "지뢰를 까는 중…",
  },

  title: (board) => `${board} 레이스`,
  dailyTitle: (day) => `${day}의 판`,
  closesAt: (moment) => `${moment} 마감`,
  closedAt: (moment) => `${moment}에 마감됨`,
  timeToBeat: "도전할 기록",
  invite: "초대",
  link: "레이스 링크",
  aboutLink: "이 링크를 열면 누구나 순위를 보고, 마감 전까지 참가할 수 있습니다.",
  streak: (days) => `${days}일 연속 성공`,
  noStreak: "성공하면 연속 기록이 시작됩니다",
  bestStreak: (days) => `최고 ${days}일`,

  start: "시작",
  howToStart: "카운트다운이 끝나면 첫 칸이 열리고 시간이 흐릅니다. 일시 정지는 없습니다.",
  go: "출발!",
  again: "다시 참가",
  closed: "마감된 레이스입니다",
  today: "오늘의 판",
  makeOwn: "레이스 만들기",
  noDaily: {
    title: "오늘의 판이 없습니다",
    reason: "이 서버의 운영자가 오늘의 판을 꺼 두었습니다.",
  },

  rankOf: (rank, entries) => `${entries}명 중 ${rank}위`,
  beatIt: "기록 경신!",
  boast: {
    won: (time) => `${time} 만에 성공`,
    lost: (time) => `${time} 만에 지뢰를 밟음`,
    assisted: "힌트 사용",
    attempt: (attempt) => `${attempt}번째 도전`,
    copy: "결과 복사",
  },

  standings: "순위",
  columns: ["순위", "이름", "결과"],
  entries: (count) => `${count.toLocaleString("ko")}명 참가`,
  statuses: { playing: "진행 중…", lost: "지뢰 밟음", expired: "미완료" },
  withHint: (time) => `${time}, 힌트`,
  you: "나",
  nobodyYet: "아직 아무도 참가하지 않았습니다. 첫 기록을 세워 보세요.",
  nobodyEntered: "참가한 사람이 없습니다.",
  replayOf: (name) => `다시 보기: ${name}`,
  replaysLater: "힌트 없이 성공한 기록만 순위에 오릅니다. 다시 보기는 마감 뒤에 열립니다.",
  replaysNow: "최종 순위입니다. 모든 게임을 다시 볼 수 있습니다.",
  previous: "이전 쪽",
  next: "다음 쪽",
  range: (first, last, all) => `${all}명 중 ${first}–${last}`,
};
