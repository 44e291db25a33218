import type { en } from "./en";

export const ko: typeof en = {
  title: "속도",
  skills: {
    chording: {
      name: "한 번에 열기",
      gist: "숫자를 한 번 누르면 주변이 모두 열립니다.",
      idea: "숫자에 그 수만큼 깃발이 닿아 있으면, 숫자를 한 번 눌러 나머지 칸을 모두 열 수 있습니다. 가장 많이 열리는 숫자를 고르세요. 한 칸만 열린다면 아끼는 것이 없습니다.",
    },
    flagging: {
      name: "필요한 깃발만",
      gist: "한 번에 열 때 쓰이는 깃발만 값을 합니다.",
      idea: "칸을 열어야 이기고, 깃발은 아무것도 세지 않습니다. 깃발을 꽂고 한 번에 열면 두 번 클릭이므로, 세 칸 이상 열리거나 깃발 하나를 여러 번 쓸 때 이득입니다. 다른 지뢰는 그대로 두세요.",
    },
    "no-flags": {
      name: "깃발 없이",
      gist: "지뢰는 머릿속에 두세요.",
      idea: "빠른 사람 중에는 깃발을 아예 쓰지 않는 사람도 많습니다. 지뢰에만 닿은 숫자를 찾아 기억하고, 그 옆 숫자가 알려 주는 안전한 칸을 여세요. 여기서는 깃발과 한 번에 열기를 쓸 수 없습니다.",
    },
    glance: {
      name: "한눈에 보기",
      gist: "따지지 말고 패턴을 알아보세요.",
      idea: "판마다 1-1, 1-2, 1-2-1, 1-2-2-1 중 하나가 있습니다. 다시 증명하지 말고, 벽을 따라 모양을 찾아 늘 안전한 그 칸을 여세요.",
    },
  },
  clicks: (flags, chords, opens) =>
    Object.entries({ 깃발: flags, "한 번에 열기": chords, 열기: opens })
      .filter(([, count]) => count > 0)
      .map(([click, count]) => `${click} ${count}번`)
      .join(", "),
  example: (cells, clicks) => `여기서는 ${clicks}으로 ${cells}칸을 엽니다.`,
  howToChord: {
    click: "한 번에 열려면 숫자를 클릭하세요.",
    buttons: "한 번에 열려면 숫자를 양쪽 버튼으로 클릭하세요.",
    touch: "한 번에 열려면 숫자를 탭하세요.",
  },
  rules: (boards) => `시간을 재며 ${boards}판을 실수 없이 풀면 한 회가 끝납니다.`,
  start: "시간 재기 시작",

  openDotted: (clicks) => `점 찍은 칸을 클릭 ${clicks}번으로 여세요`,
  openSafe: (cells) => `확실히 안전한 칸을 ${cells}개 여세요`,
  passed: "맞았습니다!",
  unproved: "테두리 친 칸은 안전이 확실하지 않았습니다",
  wasteful: (clicks) => `${clicks}번 클릭했습니다`,
  wouldDo: (clicks) => `판에 표시된 대로 ${clicks}이면 됩니다.`,
  doesNotCount: "이 판은 세지 않지만 걸린 시간은 셉니다.",
  nextBoard: "다음 판",
  stopwatch: (time) => `${time}초`,
  boards: (done, all) => `${all}판 중 ${done}판`,
  clicksSoFar: (clicks) => `클릭 ${clicks}번`,

  finished: (boards, time) => `${boards}판에 ${time}초`,
  firstTime: "이제 이 기록을 깨 보세요.",
  newBest: (before) => `최고 기록입니다. 전에는 ${before}초였습니다.`,
  best: (time) => `최고 기록은 ${time}초입니다.`,
  again: "한 번 더",
};
