import type { en } from "./en";

const patterns: Partial<Record<string, string>> = { hole: "구멍", corner: "모서리" };

export const ko: typeof en = {
  proof: "증명",
  pattern: (name) => `${patterns[name] ?? name} 패턴`,
  previous: "이전 단계",
  next: "다음 단계",
  show: "보여 주세요",
  progress: (step, steps) => `${steps}단계 중 ${step}단계`,

  look: (numbers) =>
    numbers === 1
      ? "표시된 숫자를 보세요. 무엇을 알 수 있나요?"
      : "표시된 숫자들을 함께 보세요. 무엇을 알 수 있나요?",
  lookAtTotal: "남은 지뢰를 세어 보세요. 어디에 있어야 할까요?",

  full: (cells) =>
    cells === 1
      ? "{a}에 닿은 닫힌 칸은 하나뿐이므로 그 칸이 지뢰입니다."
      : `{a}에 닿은 닫힌 칸은 ${cells}개뿐이므로 모두 지뢰입니다.`,
  fullAtLast: (cells) => `{a}에는 지뢰가 ${cells}개 더 필요한데, 남은 칸도 ${cells}개뿐입니다.`,
  met: (value) =>
    `${value === 0 ? "{a}에는 지뢰가 닿지 않으므로" : `{a}의 지뢰 ${value}개를 이미 찾았으므로`} 체크한 칸은 안전합니다.`,
  reduced: (numbers) =>
    `찾은 지뢰를 빼면 ${numbers.map(([name, needs]) => `${name}에는 ${needs}개`).join(", ")}가 더 필요합니다.`,
  inside: (needs) =>
    `{a}의 지뢰 ${needs}개는 빗금 친 칸에 있습니다. 그 칸들은 {b}에도 닿으므로 {b}에는 지뢰가 더 필요 없습니다.`,
  beyond: (needs, room, own) =>
    `{b} 때문에 빗금 친 칸에는 지뢰가 ${room}개까지만 들어가는데, {a}에는 ${needs}개가 필요합니다. 그래서 ${own === 1 ? "나머지 한 칸은" : "나머지 칸은 모두"} 지뢰입니다.`,
  filled: () => "그러면 {b}의 지뢰는 빗금 친 칸에 있습니다.",
  several: (numbers) => `표시된 숫자 ${numbers}개를 모두 맞추는 지뢰 배치를 하나씩 따져 보세요.`,
  total: (left, numbers) =>
    left === 0
      ? "지뢰를 모두 찾았습니다."
      : `남은 지뢰는 ${left}개뿐입니다.${numbers > 0 ? " 표시된 숫자에 몇 개가 필요한지 세어 보세요." : ""}`,
  soMines: () => "지뢰는 표시된 자리에 있을 수밖에 없습니다.",
  soSafe: () => "그래서 체크한 칸은 안전합니다.",
  spoken: { numbers: "숫자", mines: "지뢰", safe: "안전" },

  free: "처음 여는 칸은 절대 지뢰가 아닙니다.",
  guess: (place, risk) =>
    `확실히 안전한 칸이 없어 찍어야 합니다. 최선은 ${place}이고, 위험은 ${risk}%입니다.`,
  estimate: (place, risk) =>
    `너무 복잡해서 정확히 계산할 수 없습니다. 최선은 ${place}인 듯하고, 위험은 약 ${risk}%입니다.`,
  notSafest: (least) =>
    `한 수만 보면 위험이 ${least}%인 칸이 더 안전하지만, 이 칸은 다음 찍기를 덜어 주므로 게임 전체로는 더 유리합니다.`,
  wrongFlag: "그 칸의 깃발은 틀렸으니 먼저 뽑으세요.",
  unflag: "먼저 그 칸의 깃발을 뽑으세요.",
  nothingLeft: "열 수 있는 안전한 칸이 더 없습니다.",
};
