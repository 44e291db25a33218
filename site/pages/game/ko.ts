import type { en } from "./en";

export const ko: typeof en = {
  title: "지뢰찾기",
  level: "난이도",
  noGuessAbout: "논리만으로 끝까지 풀 수 있는 판",
  newGame: "새 게임",
  best: "최고 기록",
  menu: {
    records: "내 게임",
    settings: "설정",
    keys: "조작법",
    import: "가져오기",
    script: "스크립트로 플레이",
  },

  watching: "관전 중입니다.",
  watched: "끝난 게임입니다.",
  howToJoin: "함께하려면 플레이어에게 ‘공유’의 플레이 링크를 받으세요.",
  movedOn: "플레이어들이 다음 게임으로 넘어갔습니다.",
  follow: "따라가기",
  unfinished: (level) => `끝내지 않은 ${level} 게임이 있습니다.`,
  resumeIt: "이어 하기",
  takeAlong: {
    title: "모두 함께 새 게임을 시작할까요?",
    cost: "이 게임은 아직 끝나지 않았고, 여기 있는 모두가 새 게임으로 이동합니다.",
    action: "함께 시작",
  },

  raceEntry: "레이스에 참가한 게임입니다.",
  backToRace: "레이스로 돌아가기",
  sealedEntry: {
    title: "레이스 중인 게임입니다",
    reason:
      "판이 알려지지 않도록, 레이스가 마감될 때까지는 참가자 본인만 볼 수 있습니다. 본인의 게임이라면 참가할 때 쓴 브라우저에서 여세요.",
  },

  tryAgain: "이 판 다시 하기",
  sameBoard: "같은 판이므로 기록에 남지 않습니다. 체크 표시는 처음 열었던 칸입니다.",
  fixedBoard: "정해진 판입니다. 기록에 남지 않으며 첫 칸이 지뢰일 수 있습니다.",
  away: "다른 사람들은 이전 판에 남아 있습니다. 새 게임을 시작하면 다시 함께합니다.",
  challenge: "친구에게 도전장",
  download: (format) => `판을 ${format} 파일로 내려받기`,
};
