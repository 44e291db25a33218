import type { Bound } from "../../core/analysis/telling/link";
import type { Language } from "../options";

const mines = (count: number) => (count === 1 ? "1 mine" : `${count} mines`);

const BOUNDS = {
  en: { exactly: "exactly", least: "at least", most: "at most" },
  ko: { exactly: "정확히", least: "적어도", most: "많아야" },
};

const en = {
  number: (value: number, cell: string) => `${value} at ${cell}`,
  full: (number: string) => `The ${number} needs every cell that it has left.`,
  met: (number: string) => `The ${number} has all its mines.`,
  pair: (filled: string, needs: number, cleared: string, room: number) =>
    `The ${filled} needs ${mines(needs)}, and ${room} must be shared with the ${cleared}, which can take no more.`,
  held: (bound: Bound, count: number, cells: string) =>
    `${BOUNDS.en[bound]} ${count} in ${cells || "no cell"}`,
  group: (number: string, needs: number, held: string) =>
    `The ${number} still needs ${mines(needs)}: ${held}.`,
  overlap: (number: string, needs: number, shared: string, rest: string) =>
    `The ${number} still needs ${mines(needs)}. With ${shared}, that leaves ${rest}.`,
  named: (letter: string) => `That is group ${letter}.`,
  suppose: "Suppose this.",
  supposed: "If so:",
  crowded: (number: string) => `The ${number} touches too many mines.`,
  starved: (number: string) => `The ${number} has too few cells left.`,
  clash: "That cannot be.",
  refuted: "So the opposite is true.",
  obvious: "Some numbers touch only as many covered cells as mines.",
  left: (left: number, counter: number, found: number, doubted: number) =>
    `Mines left: ${left}${found + doubted > 0 ? ` (${counter} by the flags${found ? `, less ${found} found above` : ""}${doubted ? `, plus ${doubted} flagged without proof` : ""})` : ""}.`,
  sum: (bound: Bound, terms: string, total: number) =>
    `The groups hold ${BOUNDS.en[bound]} ${terms}${terms === `${total}` ? "" : ` = ${total}`}.`,
  loose: (left: number, cells: number) => `Mines left: ${left}. Other cells: ${cells}.`,
  hard: (numbers: string, ways: number | null) =>
    `This step is hard. Ways to meet the numbers at ${numbers}: ${ways ?? "not all can be listed"}.`,
  way: (nth: number, cells: string) => `Way ${nth}: mines at ${cells}.`,
  always: "The ways all agree here.",
  wrongFlag: (cell: string) => `The flag at ${cell} is wrong.`,
  mines: (cells: string) => `Mine: ${cells}.`,
  safe: (cells: string) => `Safe: ${cells}.`,
  more: (count: number) => `and ${count} more`,
  patterns: {} as Partial<Record<string, string>>,
};

const ko: ProofWords = {
  number: (value, cell) => `${cell}의 숫자 ${value}`,
  full: (number) => `${number}에는 남은 칸이 모두 지뢰여야 합니다.`,
  met: (number) => `${number}의 지뢰는 모두 찾았습니다.`,
  pair: (filled, needs, cleared, room) =>
    `${filled}에는 지뢰 ${needs}개가 필요하고, 그중 ${room}개는 ${cleared}에도 닿아 그 숫자를 채웁니다.`,
  held: (bound, count, cells) => `${cells || "없는 칸"}에 ${BOUNDS.ko[bound]} ${count}개`,
  group: (number, needs, held) => `${number}에는 지뢰 ${needs}개가 더 필요하므로 ${held}입니다.`,
  overlap: (number, needs, shared, rest) =>
    `${number}에는 지뢰 ${needs}개가 더 필요합니다. ${shared}이므로 ${rest}입니다.`,
  named: (letter) => `이것이 묶음 ${letter}입니다.`,
  suppose: "이렇게 가정합니다.",
  supposed: "그렇다면:",
  crowded: (number) => `${number}에 닿은 지뢰가 너무 많습니다.`,
  starved: (number) => `${number}에 남은 칸이 모자랍니다.`,
  clash: "그럴 수는 없습니다.",
  refuted: "그러므로 그 반대입니다.",
  obvious: "닫힌 칸이 지뢰 수만큼만 닿은 숫자가 있습니다.",
  left: (left, counter, found, doubted) =>
    `남은 지뢰: ${left}${found + doubted > 0 ? ` (깃발로는 ${counter}${found ? `, 위에서 찾은 ${found}개를 뺌` : ""}${doubted ? `, 증명되지 않은 깃발 ${doubted}개를 더함` : ""})` : ""}.`,
  sum: (bound, terms, total) =>
    `묶음의 지뢰는 ${BOUNDS.ko[bound]} ${terms}${terms === `${total}` ? "" : ` = ${total}`}개입니다.`,
  loose: (left, cells) => `남은 지뢰: ${left}. 그 밖의 칸: ${cells}.`,
  hard: (numbers, ways) =>
    `이 단계는 어렵습니다. ${numbers}의 숫자를 모두 맞추는 배치: ${ways ?? "다 적지 못함"}.`,
  way: (nth, cells) => `배치 ${nth}: 지뢰는 ${cells}.`,
  always: "어느 배치에서나 여기는 같습니다.",
  wrongFlag: (cell) => `${cell}의 깃발은 틀렸습니다.`,
  mines: (cells) => `지뢰: ${cells}.`,
  safe: (cells) => `안전: ${cells}.`,
  more: (count) => `외 ${count}칸`,
  patterns: { hole: "구멍", corner: "모서리" },
};

export type ProofWords = typeof en;
export const PROOF_WORDS: Record<Language, ProofWords> = { en, ko };
