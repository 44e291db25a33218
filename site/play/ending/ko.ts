import type { en } from "./en";

export const ko: typeof en = {
  losses: {
    first: () => "첫 칸이 바로 지뢰였습니다. 운이 나빴을 뿐입니다.",
    forced_guess: (risk) => `찍을 수밖에 없었습니다(위험 ${risk}%). 확실히 안전한 칸이 없었습니다.`,
    needless_guess: (risk) => `찍지 않아도 되었습니다(위험 ${risk}%).`,
    blunder: () => "그 칸은 지뢰임을 알 수 있었습니다.",
    unknown: () => "마지막 수는 너무 복잡해 판정하지 못했습니다.",
  },
  wrongFlags: (places) => `${places.join(", ")}에 잘못 꽂은 깃발 때문에 지뢰가 열렸습니다.`,
  wasSafe: (place) => `체크 표시한 ${place}은 확실히 안전했습니다.`,
  wonByLogic: "한 번도 찍지 않고 논리만으로 풀었습니다.",
  wonByGuessing: (guesses, forced) =>
    `${guesses}번 찍고 이겼습니다. 그중 피할 수 없었던 것은 ${forced}번입니다.`,
  withheld: "나머지 지뢰와 복기는 레이스가 마감된 뒤에 공개됩니다.",

  replay: "다시 보기",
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
