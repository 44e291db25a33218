import type { en } from "./en";
import { lessonsKo } from "../../text/lessons-ko";

export const ko: typeof en = {
  title: "지뢰찾기 배우기",
  course: "강좌",
  lessons: lessonsKo,
  allLessons: "모든 레슨",
  done: (done, all) => `${all}개 중 ${done}개 완료`,
  strength: (rating) => `실력 ${rating}`,
  board: "지뢰밭",
  minesLeft: (count) => `남은 지뢰 ${count}개`,

  hint: "힌트",
  yourTurn: "직접 풀기",
  tryAgain: "다시 풀기",
  nextPuzzle: "다음 문제",
  finish: "마치기",
  lessonDone: "레슨 완료",
  morePractice: "더 연습하기",
  nextLesson: (name) => `다음: ${name}`,
  startCourse: "강좌 시작",
  playAGame: "게임하기",
  seeLesson: (name) => `레슨: ${name}`,

  tasks: {
    open: "확실히 안전한 칸을 여세요",
    flag: "확실히 지뢰인 칸에 깃발을 꽂으세요",
    toss: "동전 던지기를 찾아 그중 한 칸을 여세요",
    guess: "확실한 칸이 없습니다. 위험이 가장 작은 칸을 여세요",
  },
  asides: {
    none: "맞는 답이면 어느 것이든 됩니다.",
    anyMine: "여기서는 그냥 누르기만 해도 깃발이 꽂힙니다.",
    flagsAreRight: "미리 꽂힌 깃발은 모두 맞습니다.",
    missedSafe: "게임에서는 점 찍힌 칸을 열었습니다. 하지만 확실한 칸이 있었습니다.",
    missedMine: "게임에서는 숫자로 지뢰임을 알 수 있는 칸을 열었습니다.",
  },
  right: "정답입니다!",
  wrong: "그 칸이 아닙니다",
  verdicts: {
    isMine: "그 칸은 반드시 지뢰입니다.",
    isSafe: "그 칸은 반드시 안전합니다.",
    mayBeMine: "그것은 찍기입니다. 지뢰가 그림처럼 놓여 그 칸에 있을 수도 있습니다.",
    mayBeSafe: "그것은 찍기입니다. 지뢰가 그림처럼 놓여 그 칸에 없을 수도 있습니다.",
    toss: {
      right: (risk) => `위험은 ${risk}%이고, 어떤 숫자가 나와도 바뀌지 않습니다.`,
      wrong: (risk) => `그 칸의 위험은 ${risk}%입니다. 지뢰에 둘러싸인 50% 칸을 찾아보세요.`,
    },
    guess: {
      right: (risk) => `위험은 ${risk}%이고, 이보다 크게 안전한 칸은 없습니다.`,
      wrong: (risk) => `그 칸의 위험은 ${risk}%입니다. 판을 보면 더 안전한 칸이 있습니다.`,
    },
  },

  puzzles: { name: "퍼즐", about: "실력에 맞춰 끝없이 이어집니다." },
  mistakes: {
    name: "실수에서 배우기",
    about: "내 게임에서 한 실수와 불필요한 찍기가 퍼즐이 되어 돌아옵니다.",
    none: "다시 풀 실수가 없습니다",
    waiting: (count) => (count === 0 ? "남은 문제 없음" : `${count}문제 남음`),
  },

  tutorial: {
    name: "첫 게임",
    about: "처음이신가요? 2분 만에 한 판을 이기며 규칙을 배웁니다.",
    start: "여기서 시작",
    again: "완료. 다시 하기",
    stages: {
      open: [
        "칸을 여세요",
        "지뢰 여섯 개가 숨어 있습니다. 지뢰가 없는 칸을 모두 열면 이깁니다. 점 찍힌 칸부터 여세요.",
      ],
      number: [
        "숫자는 지뢰의 수입니다",
        "표시된 1의 주변 여덟 칸에는 지뢰가 딱 하나 있습니다. 일곱 칸은 열려 있으니 점 찍힌 칸이 지뢰입니다. 깃발을 꽂으세요.",
      ],
      flag: [
        "이번에는 직접 찾아보세요",
        "표시된 1에도 닫힌 칸이 하나만 닿아 있습니다. 깃발을 꽂으세요.",
      ],
      safe: [
        "깃발로 안전한 칸을 압니다",
        "표시된 1은 이미 깃발에 닿아 있으니 지뢰를 다 찾았습니다. 남은 닫힌 칸은 안전합니다. 열어 보세요.",
      ],
      chord: [
        "한 번에 여러 칸 열기",
        "표시된 2는 깃발 둘에 닿아 있으니 나머지 세 칸은 안전합니다. 한 번에 모두 열 수 있습니다. 이것을 주변 열기라고 합니다.",
      ],
      finish: [
        "판을 끝내 보세요",
        "규칙은 이것이 전부입니다. 확실한 지뢰에 깃발을 꽂고, 안전해진 칸을 여세요. 이 판에서는 찍을 일이 없습니다.",
      ],
      hit: ["지뢰였습니다", "실제 게임이라면 여기서 끝납니다. 지금은 한 수 물렀으니 계속하세요."],
      won: ["이겼습니다!", "안전한 칸을 모두 열었습니다. 이제 강좌에서 요령을 하나씩 익혀 보세요."],
    },
    slips: {
      elsewhere: "아직 그 칸이 아닙니다. 판의 표시를 따라가세요.",
      open: "그 칸은 안전합니다. 깃발을 꽂지 말고 여세요.",
      flag: "조심하세요, 그 칸이 지뢰입니다! 열지 말고 깃발을 꽂으세요.",
    },
    byMouse: {
      open: "클릭하세요. 키보드로는 화살표 키와 Space입니다.",
      flag: "오른쪽 버튼으로 클릭하세요. 키보드로는 화살표 키와 F입니다.",
      chord: "숫자 2를 클릭하세요. 키보드로는 그 위에서 Space입니다.",
    },
    byTouch: {
      open: "탭하세요.",
      flag: "길게 누르거나, 깃발 모드를 켜고 탭하세요.",
      chord: "숫자 2를 탭하세요.",
    },
    byBothButtons: "숫자 2를 양쪽 버튼으로 클릭하세요. 키보드로는 그 위에서 Space입니다.",
  },
};
