import type { Bound, Clue, Group } from "../../core/analysis/telling/link";
import type { en } from "./en";

const BOUNDS: Record<Bound, string> = { exactly: "정확히", least: "적어도", most: "많아야" };
const bounded = ({ bound, mines }: Omit<Group, "cells">) => `${BOUNDS[bound]} ${mines}개`;
const wants = ({ value, needs }: Clue) => `지뢰가 ${needs}개 ${needs === value ? "" : "더 "}필요`;
const because = (clue: Clue, away: number) =>
  `{a}에는 ${wants(clue)}${away === 0 ? "하므로" : `하고 다른 칸은 ${away}개뿐이므로`}`;
const only = (cells: number) => (cells === 0 ? "칸이 없습니다" : `칸은 ${cells}개뿐입니다`);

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
  group: (clue, group, away) =>
    `${because(clue, away)} 빗금 친 칸의 지뢰는 ${bounded(group)}입니다.`,
  carried: (group) => `빗금 친 칸의 지뢰는 ${bounded(group)}입니다.`,
  gives: (shared, away) =>
    `${shared.bound === "least" && away > 0 ? `그중 ${away}칸만 {a}에 닿지 않으므로` : "그래서"} {a}에 닿는 것은 ${bounded(shared)}입니다.`,
  needsInAll: (clue) => `이 숫자에는 ${wants(clue)}합니다.`,
  takes: (clue, shared, away) => `${because(clue, away)} 그중 ${bounded(shared)}를 가져갑니다.`,
  leaves: (rest) =>
    `그러면 점 찍은 칸의 지뢰는 ${rest.mines === 0 ? "없습니다" : `${bounded(rest)}입니다`}.`,
  overflows: (least, cells) => `그러면 적어도 ${least}개가 남는데, 들어갈 ${only(cells)}.`,
  named: (letter) => `이것이 묶음 ${letter}입니다.`,

  supposed: "그렇다면",
  suppose: (isMine) => `보라색 칸이 ${isMine ? "지뢰라고" : "안전하다고"} 가정해 봅시다.`,
  crowded: (touched) => `{a}에 지뢰가 ${touched}개 닿게 되어 너무 많습니다.`,
  starved: (clue) => `{a}에는 ${wants(clue)}한데, 남은 ${only(clue.cells.length)}.`,
  refuted: (isMine) =>
    `그럴 수는 없습니다. 그래서 점 찍은 칸은 ${isMine ? "안전합니다" : "지뢰입니다"}.`,

  obvious: (count) =>
    `쉬운 것부터 찾습니다. 표시된 지뢰 ${count}개는 닫힌 칸이 지뢰 수만큼만 닿은 숫자 옆에 있습니다.`,
  counter: (count) => `지뢰 계수기는 ${count}입니다.`,
  found: (count) => `표시된 지뢰 ${count}개를 뺍니다.`,
  doubted: (count) => `점 찍은 깃발 ${count}개는 증명되지 않았으므로 도로 더합니다.`,
  left: (count) => (count === 0 ? "지뢰를 모두 찾았습니다." : `남은 지뢰는 ${count}개뿐입니다.`),
  sum: (letters, terms, { bound, mines }) =>
    `묶음 ${letters.join(", ")}의 지뢰는 ${BOUNDS[bound]} ${terms.length > 1 ? `${terms.join(" + ")} = ` : ""}${mines}개입니다.`,
  takesAll: (left) => `남은 지뢰가 ${left}개이므로 다른 칸에는 지뢰가 없습니다.`,
  tooFew: (left) => `남은 지뢰 ${left}개보다 많습니다.`,
  remain: (left, rest, cells) =>
    `남은 지뢰 ${left}개 중 ${rest}개는 다른 칸에 있어야 하는데, 그런 ${only(cells)}.`,

  hard: (numbers, usesTotal, ways) =>
    `이 단계는 어렵습니다. 숫자 ${numbers}개${usesTotal ? "와 남은 지뢰 수" : ""}를 한꺼번에 봐야 합니다. ${ways === null ? "맞는 배치를 다 보여 드릴 수 없습니다." : `맞는 배치는 ${ways}가지입니다.`}`,
  way: (nth) => `배치 ${nth}: 지뢰가 보라색 칸에 있을 수 있습니다.`,
  always: "어느 배치에서나 여기는 같습니다.",
  soMines: () => "지뢰는 표시된 자리에 있을 수밖에 없습니다.",
  soSafe: () => "그래서 체크한 칸은 안전합니다.",
  spoken: { numbers: "숫자", striped: "빗금", dotted: "점", mines: "지뢰", safe: "안전" },

  free: "처음 여는 칸은 절대 지뢰가 아닙니다.",
  guess: (place, risk) =>
    `확실히 안전한 칸이 없어 찍어야 합니다. 최선은 ${place}이고, 위험은 ${risk}%입니다.`,
  estimate: (place, risk) =>
    `너무 복잡해서 정확히 계산할 수 없습니다. 최선은 ${place}인 듯하고, 위험은 약 ${risk}%입니다.`,
  notSafest: (least) =>
    `한 수만 보면 위험이 ${least}%인 칸이 더 안전하지만, 이 칸은 다음 찍기를 덜어 주므로 게임 전체로는 더 유리합니다.`,
  wrongFlag: (place) => `${place}의 깃발은 틀렸습니다.`,
  takeItOff: "그 칸의 깃발을 뽑으세요.",
  tooManyFlags: (value, place) =>
    `${place}의 숫자 ${value}에 닿은 깃발이 너무 많으므로 그중에 틀린 것이 있습니다.`,
  unflag: "먼저 그 칸의 깃발을 뽑으세요.",
  nothingLeft: "열 수 있는 안전한 칸이 더 없습니다.",
};
