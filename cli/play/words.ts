import type { Reason } from "../../core/contract/words";
import type { Language } from "../options";

const en = {
  height: "Enter the height.",
  width: "Enter the width.",
  mines: "How many mines?",
  start: "Minesweeper begins",
  range: (least: number, most: number) => `Enter a whole number from ${least} to ${most}.`,
  notAsInFile: (value: number) => `In the layout file it is ${value}.`,
  notUnderstood: 'Enter a column and a row, such as "3, 4", or "help".',
  offBoard: (width: number, height: number) =>
    `That is off the board: columns are 1 to ${width}, and rows 1 to ${height}.`,
  alreadyOpen: "That cell is already open.",
  flagged: (cell: string) => `That cell has a flag; "unflag ${cell}" takes it off.`,
  noChord: "A chord needs an open number with as many flags round it, and a cell left to open.",
  noBoard: "No board that needs no guess was found. Try another cell, or fewer mines.",
  lives: (left: number, all: number) => `Lives: ${left} of ${all}`,
  expired: "The race closed before this game was finished.",
  safe: (cell: string, why: string) => `${cell} is safe. ${why}`,
  guess: (cell: string, risk: string) =>
    `No cell is sure. The best guess is ${cell}, at ${risk} risk.`,
  wrongFlag: "Its flag must come off first.",
  reasons: {
    single: "One number shows it.",
    overlap: "A few numbers together show it.",
    enumeration: "No layout that fits the numbers has a mine there.",
    mine_count: "The number of mines left shows it.",
  } as Partial<Record<Reason, string>>,
  help: `3, 4           open column 3, row 4 (counted from 1)
flag 3, 4      flag it; also: question, unflag
chord 3, 4     open round a number whose mines are all flagged
hint           the best move and why
rulers         show or hide column and row numbers
link           the address to play this game in a browser
(empty line)   the board again, with what others have played
quit`,
};

const ko: Words = {
  height: "높이를 입력하세요.",
  width: "너비를 입력하세요.",
  mines: "지뢰는 몇 개인가요?",
  start: "지뢰찾기 게임 시작",
  range: (least, most) => `${least}부터 ${most}까지의 정수를 입력하세요.`,
  notAsInFile: (value) => `배치 파일의 값은 ${value}입니다.`,
  notUnderstood: '"3, 4"처럼 열과 행을 입력하세요. 도움말은 "help"입니다.',
  offBoard: (width, height) => `판을 벗어났습니다. 열은 1~${width}, 행은 1~${height}입니다.`,
  alreadyOpen: "이미 열린 칸입니다.",
  flagged: (cell) => `깃발이 꽂힌 칸입니다. 깃발을 뽑으려면: unflag ${cell}`,
  noChord: "주변 열기는 숫자만큼 깃발이 꽂혀 있고 열 칸이 남아 있을 때만 됩니다.",
  noBoard: "찍지 않고 풀 수 있는 판을 찾지 못했습니다. 다른 칸을 열거나 지뢰를 줄여 보세요.",
  lives: (left, all) => `목숨: ${all}개 중 ${left}개`,
  expired: "게임을 끝내기 전에 레이스가 마감되었습니다.",
  safe: (cell, why) => `${cell} 칸은 안전합니다. ${why}`,
  guess: (cell, risk) =>
    `확실한 칸이 없습니다. 최선은 ${cell} 칸이고, 지뢰일 확률은 ${risk}입니다.`,
  wrongFlag: "먼저 그 칸의 깃발을 뽑아야 합니다.",
  reasons: {
    single: "숫자 하나로 알 수 있습니다.",
    overlap: "숫자 몇 개를 함께 보면 알 수 있습니다.",
    enumeration: "숫자에 맞는 어떤 배치에도 그 칸에는 지뢰가 없습니다.",
    mine_count: "남은 지뢰 수로 알 수 있습니다.",
  },
  help: `3, 4           3열 4행 열기 (1부터 셉니다)
flag 3, 4      깃발 꽂기. 물음표는 question, 지우기는 unflag
chord 3, 4     깃발을 다 꽂은 숫자의 주변 열기
hint           최선의 수와 그 이유
rulers         열과 행 번호 보이기, 숨기기
link           브라우저에서 이어서 할 주소
(빈 줄)        다른 사람의 수까지 판 다시 보기
quit           끝내기`,
};

export type Words = typeof en;
export const WORDS: Record<Language, Words> = { en, ko };
