import type { en } from "./en";

export const ko: typeof en = {
  title: "지뢰찾기",
  level: "난이도",
  noGuessAbout: (grade) => (grade ? `${grade}: 다른 등급 고르기` : "찍기 없음과 등급 안내"),
  newGame: "새 게임",
  best: "최고 기록",
  menu: {
    settings: "설정",
    keys: "조작법",
    import: "가져오기",
    script: "스크립트로 플레이",
  },

  leftBehind: "지금은 다른 사람을 데려올 수 없어 이 게임은 혼자 합니다.",
  unfinished: (level) => `끝내지 않은 ${level} 게임이 있습니다.`,
  resume: (level) => `${level} 이어 하기`,
  allUnfinished: (count) => `미완료 (${count})`,
  resumeIt: "이어 하기",

  newcomer: {
    rule: "숫자는 둘레에 있는 지뢰의 수입니다.",
    offer: "처음이라면 2분 만에 배워 보세요.",
    decline: "괜찮습니다",
  },
};
