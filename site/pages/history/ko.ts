import type { en } from "./en";

const games = (count: number) => `${count.toLocaleString("ko")}판`;

export const ko: typeof en = {
  games,
  statuses: {
    won: "승리",
    lost: "패배",
    playing: "미완료",
    ready: "시작 전",
    expired: "중단",
    draw: "무승부",
    over: "참가",
  },
  empty: "아직 게임이 없습니다. 여기서 한 게임은 모두 다시 보기와 함께 남습니다.",
  noMatch: "조건에 맞는 게임이 없습니다.",
  blocked: "이 브라우저는 사이트의 저장소를 막고 있어 전적이 남지 않습니다.",

  filters: "필터",
  all: "전체",
  kind: "종류",
  kinds: { game: "게임", race: "레이스", party: "파티", duel: "결투", import: "가져온 리플레이" },
  kindOfOne: { game: "", race: "레이스", party: "파티", duel: "결투", import: "가져옴" },
  parts: {
    alone: "",
    shared: "함께",
    practice: "연습",
    assisted: "힌트 사용",
    lives: "여러 목숨",
    unranked: "기록 제외",
  },
  level: "난이도",
  board: "판",
  classic: "클래식",
  result: "결과",
  noFlags: "깃발 없이",
  order: "정렬",
  orders: {
    newest: "최신순",
    oldest: "오래된 순",
    time: "시간",
    speed: "3BV/s",
    efficiency: "효율",
    level: "난이도",
    result: "결과",
  },

  records: "기록",
  whatCounts:
    "무작위 판에서 혼자, 도움 없이, 목숨 하나로 한 게임만 셉니다. 기록을 누르면 다시 볼 수 있습니다.",
  bestTime: "최고 기록",
  speed: "3BV/s",
  efficiency: "효율",
  streak: "연승",
  longest: (count) => `최고 ${count}`,
  won: "승리",
  wonOf: (won, played) => `${played}판 중 ${won}승`,
  noReplay: "전적을 남기기 전의 기록이라 다시 보기가 없습니다.",

  progress: "성장",
  by: { game: "게임별", week: "주별", month: "월별" },
  periods: { week: "주 시작일", month: "월" },
  meanTime: "평균",
  earlier: "이전 것 보기",
  charts: {
    time: "이긴 게임의 시간(초)",
    speed: "이긴 게임의 3BV/s",
    efficiency: "이긴 게임의 효율(%)",
    winRate: "승률(%)",
  },
  lines: {
    eachWin: "이긴 게임",
    runningMean: (count) => `최근 ${count}승 평균`,
    lastGames: (count) => `최근 ${count}판 중`,
    mean: "평균",
    best: "최고",
    allGames: "전체 게임 중",
  },
  chartSummary: (name, first, last) => `${name}: ${first}에서 ${last}까지`,
  gameNumber: "게임 순서",
  topTen: "상위 10개",
  changes: "나아진 점",
  figures: { time: "시간", speed: "3BV/s", efficiency: "효율", winRate: "승률" },
  aMoveOf: (lesson) => `‘${lesson}’ 한 수`,
  before: "이전",
  lately: "최근",
  trends: { better: "나아짐", worse: "나빠짐", same: "뚜렷한 변화 없음" },
  aboutChanges: (count, since) =>
    `${since} 이후의 최근 ${games(count)}을 그 전 ${games(count)}과 견줍니다. 운으로 보기 어려운 차이만 변화로 칩니다.`,

  losses: "진 이유",
  lossKinds: { forced: "불가피한 찍기", needless: "불필요한 찍기", blunder: "확실한 지뢰" },
  mistakeShare: (share) => `패배의 ${share}%는 실수였습니다.`,
  practise: "실수 연습하기",
  timeSpent: "시간을 쓰는 곳",
  aboutTime: "수마다 필요했던 추론의 종류별입니다. 누르면 그 강좌로 갑니다.",
  aMove: (time) => `한 수에 ${time}`,

  list: "게임",
  columns: { game: "게임", result: "결과", time: "시간", threeBV: "3BV", when: "날짜" },
  more: "더 보기",
  replayGone: "다시 보기 없음",
  elsewhere:
    "◦ 표시가 있는 게임의 다시 보기는 이 기기에 없습니다. 서버에 남아 있는 동안만 열리며, 혼자 한 게임은 보통 일주일 동안 남습니다.",
  deletion: {
    of: (game) => `${game} 삭제`,
    title: "이 게임을 삭제할까요?",
    action: "삭제",
    everywhere: "내 기기와 서버에서 지워지고, 링크도 더는 열리지 않습니다.",
    here: "내 기기에서 지워집니다. 함께한 다른 사람에게는 남습니다.",
    records: "기록에서도 빠집니다.",
  },

  backup: "백업",
  aboutBackup:
    "백업에는 전적, 다시 보기, 기록, 강좌 진도, 설정과 게임의 키가 들어 있으니 남에게 주지 마세요. 복원하면 지금 있는 것에 더해집니다.",
  csv: "CSV로 내보내기",
  backUp: "백업 저장",
  restore: "백업 복원",
  working: "처리 중…",
  restored: (added) =>
    added === 0
      ? "복원했습니다. 새로 더할 게임은 없었습니다."
      : `복원했습니다. ${games(added)}이 늘었습니다.`,
  unreadable: (count) => `${games(count)}의 다시 보기는 읽지 못했습니다.`,
  faults: {
    foreign: "Edgesweeper 백업 파일이 아닙니다. 아무것도 바뀌지 않았습니다.",
    newer: "더 새로운 버전의 백업입니다. 새로 고침한 뒤 다시 시도하세요.",
    damaged: "백업이 손상되었거나 잘렸습니다. 아무것도 바뀌지 않았습니다.",
    storage: "브라우저 저장소가 가득 찼거나 막혀 있어 끝내지 못했습니다.",
  },
};
