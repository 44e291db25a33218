import type { en } from "./en";

export const ko: typeof en = {
  board: (size) => `지뢰밭, ${size}`,
  minesLeft: "남은 지뢰",
  livesLeft: "남은 목숨",
  clock: "경과 시간(초)",
  opened: (count) => `${count}칸이 열렸습니다.`,

  flagMode: "깃발 모드",
  flagging: "깃발 켜짐",
  tapOpens: "탭은 열기, 길게는 깃발",
  tapFlags: "탭은 깃발, 길게는 열기",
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
  script: "터미널 또는 스크립트",
  watchers: (count) => `${count}명 관전 중`,

  uploads: {
    notYet: "오프라인: 최근 수는 아직 서버에 올라가지 않았습니다.",
    playOn: "계속 플레이하세요. 수는 알아서 올라갑니다.",
    keepOpen: "이 브라우저에 저장할 수 없으니, 올라갈 때까지 탭을 닫지 마세요.",
    offline: "오프라인입니다. 계속 플레이할 수 있습니다.",
    waiting: "연결이 끊겼습니다. 이 게임은 서버가 칸을 열기 때문에, 둔 수는 연결을 기다립니다.",
  },

  result: "결과",
  outcomes: {
    won: (time) => `${time} 만에 성공`,
    lost: (time) => `${time} 만에 지뢰를 밟았습니다`,
    expired: () => "끝내지 못했습니다",
  },
  over: () => "게임 종료",
};
