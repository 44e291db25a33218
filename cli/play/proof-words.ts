import type { Language } from "../options";

const mines = (count: number) => (count === 1 ? "1 mine" : `${count} mines`);

const en = {
  number: (value: number, cell: string) => `${value} at ${cell}`,
  full: (number: string) => `The ${number} needs every cell that it has left.`,
  met: (number: string) => `The ${number} has all its mines.`,
  pair: (filled: string, needs: number, cleared: string, room: number) =>
    `The ${filled} needs ${mines(needs)}, and ${room} must be shared with the ${cleared}, which can take no more.`,
  several: (numbers: string) => `Try every way to meet the numbers at ${numbers}.`,
  total: (left: number, numbers: string) =>
    `Count the ${mines(left)} left${numbers && ` against the numbers at ${numbers}`}.`,
  mines: (cells: string) => `Mine: ${cells}.`,
  safe: (cells: string) => `Safe: ${cells}.`,
  more: (count: number) => `and ${count} more`,
  earlier: (count: number) => `(${count} earlier steps are not shown.)`,
  patterns: {} as Partial<Record<string, string>>,
};

const ko: ProofWords = {
  number: (value, cell) => `${cell}의 숫자 ${value}`,
  full: (number) => `${number}에는 남은 칸이 모두 지뢰여야 합니다.`,
  met: (number) => `${number}의 지뢰는 모두 찾았습니다.`,
  pair: (filled, needs, cleared, room) =>
    `${filled}에는 지뢰 ${needs}개가 필요하고, 그중 ${room}개는 ${cleared}에도 닿아 그 숫자를 채웁니다.`,
  several: (numbers) => `${numbers}의 숫자를 모두 맞추는 배치를 따져 봅니다.`,
  total: (left, numbers) =>
    `남은 지뢰 ${left}개를 ${numbers && `${numbers}의 숫자와 함께 `}세어 봅니다.`,
  mines: (cells) => `지뢰: ${cells}.`,
  safe: (cells) => `안전: ${cells}.`,
  more: (count) => `외 ${count}칸`,
  earlier: (count) => `(앞의 ${count}단계는 생략합니다.)`,
  patterns: { hole: "구멍", corner: "모서리" },
};

export type ProofWords = typeof en;
export const PROOF_WORDS: Record<Language, ProofWords> = { en, ko };
