import type { en } from "./en";

export const ko: typeof en = {
  losses: {
    first: () => "첫 칸이 바로 지뢰였습니다. 운이 나빴을 뿐입니다.",
    forced_guess: (risk) => `찍을 수밖에 없었습니다(위험 ${risk}%). 논리로는 가릴 수 없었습니다.`,
    needless_guess: (risk) => `찍지 않아도 되었습니다(위험 ${risk}%).`,
    blunder: () => "그 칸은 지뢰임을 알 수 있었습니다.",
    unknown: () => "마지막 수는 너무 복잡해 판정하지 못했습니다.",
  },
  wrongFlags: (places) => `${places.join(", ")}에 잘못 꽂은 깃발 때문에 지뢰가 열렸습니다.`,
  wasSafe: (place) => `체크 표시한 ${place}은 확실히 안전했습니다.`,
  wonByLogic: "한 번도 찍지 않고 논리만으로 풀었습니다.",
  wonByGuessing: (guesses, forced) =>
    `${guesses}번 찍고 이겼습니다. 그중 피할 수 없었던 것은 ${forced}번입니다.`,
  wonWithLives: "남은 목숨 덕에 이겼습니다.",
  wonAfterMines: "판을 다 풀었지만 지뢰를 밟아 시간을 잃었습니다.",
  anothersMine: "다른 플레이어가 밟았습니다.",
  withheld: "나머지 지뢰와 복기는 레이스가 마감된 뒤에 공개됩니다.",

  context: {
    best: (sign, gap, best) =>
      sign === 0
        ? "최고 기록과 같습니다"
        : `${sign > 0 ? "최고" : "그다음"} 기록 ${best}초보다 ${gap}초 ${sign > 0 ? "느립니다" : "빠릅니다"}`,
    average: (wins, sign, gap, mean) =>
      `직전 ${wins}승의 평균 ${mean}초${sign === 0 ? "와 같습니다" : `보다 ${gap}초 ${sign > 0 ? "느립니다" : "빠릅니다"}`}`,
    estimate: (percent, seconds) =>
      `판의 ${percent}%를 풀었습니다. 이 속도라면 약 ${seconds}초에 끝납니다`,
    today: (won, played) => `오늘 이 난이도: ${played}판 중 ${won}승`,
  },
  liveFigures: "지금까지의 수치",
  askForFigures: "얼마나 빨랐을까?",
  showFigures: "게임이 끝날 때마다 보이기",
  explainFigures: "수치의 뜻",
  figures: {
    threeBV: [
      "3BV",
      "판의 분량입니다. 한 번에 열기 없이 이 판을 푸는 최소 클릭 수이며, 졌다면 푼 만큼이 앞에 나옵니다.",
    ],
    speed: ["3BV/s", "판과 상관없는 속도입니다. 1초에 푼 3BV입니다."],
    efficiency: [
      "효율",
      "헛클릭까지 쳐서 클릭 한 번에 푼 3BV입니다. 한 번에 열기를 잘 쓰면 100%를 넘습니다.",
    ],
    allClicks: [
      "클릭",
      "왼쪽, 오른쪽, 한 번에 열기 클릭 수입니다. 아무 일도 없었던 클릭도 셉니다.",
    ],
    moves: ["수", "판을 바꾼 클릭입니다."],
    throughput: ["처리율", "그 한 수에 푼 3BV입니다."],
    zini: [
      "ZiNi",
      "지뢰를 다 아는 사람이 한 번에 열기를 써서 푸는 최소 클릭 수의 흔한 추정치입니다.",
    ],
    fewest: [
      "최소 클릭",
      "찾아낸 것 중 가장 적은 클릭 수입니다. 다시 보기에서 나란히 볼 수 있습니다.",
    ],
    path: ["이동 거리", "시계가 가는 동안 마우스가 움직인 거리입니다. 한 칸이 16픽셀입니다."],
    estimate: ["예상 시간", "이 속도로 판을 끝까지 풀었다면 걸렸을 시간입니다."],
  },
  credits: {
    title: "누가 무엇을 했나",
    you: "나",
    cleared: (count) => `${count}칸 엶`,
    hit: (places) => `· ${places.join(", ")} 지뢰 밟음`,
  },

  replay: "다시 보기",
  showWhy: "이유 보기",
  practise: "퍼즐로 연습하기",
  nextGame: "다음 게임",
  undo: "무르고 계속하기",
  showMines: "지뢰 보기",
  playOn: "여기서부터 이어 하기",
  asPosition: "포지션으로 열기",
  speed: "속도",
  hesitation: "긴 망설임",
  scrubber: "수",
  previous: "이전 수",
  next: "다음 수",
  run: "재생",
  stop: "멈춤",
  nextGuess: "다음 찍기",
  beginning: "첫 수를 두기 전",
  move: (action, place) => `${place} ${action}`,
  verdicts: {
    first: "첫 칸",
    safe: "확실히 안전",
    forced_guess: "불가피한 찍기",
    needless_guess: "불필요한 찍기",
    blunder: "확실한 지뢰",
    unknown: "판정 못 함",
  },
  actions: {
    open: "열기",
    chord: "한 번에 열기",
    flag: "깃발",
    question: "물음표",
    unmark: "표시 지우기",
  },
};
