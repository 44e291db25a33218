import type { en } from "./en";

export const ko: typeof en = {
  watching: "관전 중입니다.",
  watched: "끝난 게임입니다.",
  howToJoin: "함께하려면 플레이어에게 ‘공유’의 플레이 링크를 받으세요.",
  movedOn: "플레이어들이 다음 게임으로 넘어갔습니다.",
  nextDeleted: "다음 게임이 삭제되었습니다.",
  follow: "따라가기",
  takeAlong: {
    title: "모두 함께 새 게임을 시작할까요?",
    cost: "이 게임은 아직 끝나지 않았고, 여기 있는 모두가 새 게임으로 이동합니다.",
    action: "함께 시작",
  },
  belongsTo: {
    race: ["레이스에 참가한 게임입니다.", "레이스로 돌아가기"],
    daily: ["오늘의 판에서 한 게임입니다.", "오늘의 판으로"],
    party: ["파티에서 한 게임입니다.", "파티로 돌아가기"],
  },
  sealedEntry: {
    title: "레이스 중인 게임입니다",
    reason:
      "판이 알려지지 않도록, 레이스가 마감될 때까지는 참가자 본인만 볼 수 있습니다. 본인의 게임이라면 참가할 때 쓴 브라우저에서 여세요.",
  },
  whoAreYou: "다른 사람들에게 이름 알리기",
  nameDone: "완료",
  noName: "나중에",
  undone: {
    lost: (cells: number) => `${cells}칸에 둔 수가 반영되지 않았습니다.`,
    why: {
      otherMines: "다른 플레이어의 첫 클릭이 먼저 도착해 지뢰가 다르게 놓였습니다.",
      ended: "그 수가 도착하기 전에 다른 플레이어가 지뢰를 밟았습니다.",
      flags: "다른 플레이어의 깃발이 먼저 도착해 그 수를 막았습니다.",
      refused: "서버가 그 수를 거부했습니다.",
    },
    keep: "내 판 가져가기",
  },

  offServer: "이 게임은 이제 서버에 없고, 이 브라우저에만 남아 있습니다.",
  practice: "아는 판으로 하는 연습이므로 기록에 남지 않습니다.",
  unprotected: "첫 칸이 지뢰일 수 있습니다.",
  livesNote: "지뢰를 밟으면 목숨 하나를 잃고 계속합니다. 기록에는 남지 않습니다.",
  sameBoard: "같은 판이므로 기록에 남지 않습니다. 체크 표시는 처음 열었던 칸입니다.",
  fixedBoard: "정해진 판입니다. 기록에 남지 않으며 첫 칸이 지뢰일 수 있습니다.",
  away: "다른 사람들은 이전 판에 남아 있습니다. 새 게임을 시작하면 다시 함께합니다.",
  tryAgain: "이 판 다시 하기",
  download: (format) => `${format === "RAWVF" ? "리플레이를" : "판을"} ${format} 파일로 내려받기`,
};
