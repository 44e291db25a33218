import type { en } from "./en";

export const ko: typeof en = {
  board: (size) => `지뢰밭, ${size}`,
  minesLeft: "남은 지뢰",
  clock: "경과 시간(초)",
  opened: (count) => `${count}칸이 열렸습니다.`,

  flagMode: "깃발 모드",
  flagging: "깃발 켜짐",
  hint: "힌트",
  odds: "확률",
  pause: "일시 정지",
  paused: "일시 정지됨",
  resume: "계속하기",
  assisted: "도움 받음",
  assistedNow: "도움을 받은 게임은 기록에 남지 않습니다.",
  raceHelp: {
    title: "순위에서 빠질까요?",
    cost: "힌트나 확률을 보면 이 도전은 레이스 순위에서 빠집니다.",
    action: "도움 받기",
  },

  people: "함께 있는 사람",
  guest: "손님",
  watchers: (count) => `${count}명 관전 중`,

  result: "결과",
  outcomes: {
    won: (time) => `${time} 만에 성공`,
    lost: (time) => `${time} 만에 지뢰를 밟았습니다`,
    expired: () => "끝내기 전에 레이스가 마감되었습니다",
  },
  over: () => "게임 종료",
  score: {
    threeBV: "한 번에 열기 없이 이 판을 푸는 최소 클릭 수",
    speed: "1초에 푼 3BV",
    clicks: "클릭",
    clicksAbout: "판을 바꾼 수",
    throughput: "처리율",
    throughputAbout: "클릭 한 번에 푼 3BV",
  },

  advice: {
    proofs: {
      single: (place) => `표시된 숫자는 주변 지뢰가 모두 정해졌으므로 ${place}은 안전합니다.`,
      overlap: (place) => `표시된 숫자들을 함께 보면 ${place}에는 지뢰가 있을 수 없습니다.`,
      enumeration: (place) => `표시된 숫자들에 맞는 어떤 배치에서도 ${place}은 안전합니다.`,
      mine_count: (place) => `남은 지뢰가 모두 다른 곳에 있어야 하므로 ${place}은 안전합니다.`,
    },
    safe: (place) => `${place}은 안전합니다.`,
    guess: (place, risk) =>
      `확실히 안전한 칸이 없어 찍어야 합니다. ${place}이 가장 낫고, 위험은 ${risk}%입니다.`,
    estimate: (place, risk) =>
      `너무 복잡해 정확히 계산하지 못했습니다. ${place}이 가장 나아 보이며, 위험은 약 ${risk}%입니다.`,
    wrongFlag: "그 칸의 깃발은 틀렸으니 먼저 뽑으세요.",
    unflag: "먼저 그 칸의 깃발을 뽑으세요.",
    nothingLeft: "더 열 수 있는 안전한 칸이 없습니다.",
  },
};
