import type { ProblemCode } from "../../core/contract/codes";
import type { FightAction } from "../../core/contract/words";
import { counted } from "../../core/formats/result";
import type { Language } from "../options";

const en = {
  actions: {
    attack: "Attack",
    defend: "Defend",
    cutTwice: "Cut twice",
    cutThreeTimes: "Cut three times",
    powerStrike: "Power strike",
  } satisfies Record<FightAction, string> as Record<string, string>,
  computer: "Computer",
  fighter: (number: number) => `Fighter ${number}`,
  turn: (turn: number, turns: number) => `Turn ${turn} of ${turns}`,
  health: "health",
  mana: "mana",
  defense: "defense",
  wait: (turns: number) => `wait ${counted(turns, "turn")}`,
  manaIsFinite: "Mana that is spent never returns.",
  manaSpent: "There is not enough mana for that, and mana never returns.",
  minesLeft: (mines: number) => `Mines left: ${mines}`,
  mayDig: '"dig 3, 4" digs column 3, row 4 first: a mine gives 1 mana and another dig.',
  hit: (damage: number, blocked: number) =>
    `${damage} damage${blocked > 0 ? `, ${blocked} blocked` : ""}`,
  dug: (cell: string, found: boolean) => `Dig at ${cell}, ${found ? "a mine: +1 mana" : "no mine"}`,
  freshField: "That was the last mine, and a new field is laid.",
  resigned: "Resigns",
  waiting: (name: string) => `Waiting for ${name}…`,
  invite: (url: string) => `Send your opponent this link: ${url}`,
  resume: (url: string) => `Yours, to come back or go on in a browser: ${url}`,
  wins: (name: string) => `${name} wins.`,
  draw: "It is a draw.",
  notUnderstood: 'Enter an action\'s number or name, "resign" or "quit".',
  notUnderstoodOnField: 'Enter an action\'s number or name, "dig 3, 4", "resign" or "quit".',
  refusals: {
    cooling_down: "That skill is still cooling down.",
    not_enough_mana: "There is not enough mana for that.",
    cannot_dig: "Only a covered cell can be dug, and only until a safe one is opened.",
    stale_version: "The duel has moved on in the meantime.",
    game_over: "The duel has ended in the meantime.",
  } as Partial<Record<ProblemCode, string>>,
};

const ko: Words = {
  actions: {
    attack: "공격",
    defend: "방어",
    cutTwice: "2번 베기",
    cutThreeTimes: "3번 베기",
    powerStrike: "세게 때리기",
  } satisfies Record<FightAction, string>,
  computer: "컴퓨터",
  fighter: (number) => `전사 ${number}`,
  turn: (turn, turns) => `${turn}턴 / ${turns}턴`,
  health: "체력",
  mana: "마나",
  defense: "방어력",
  wait: (turns) => `${turns}턴 대기`,
  manaIsFinite: "쓴 마나는 다시 차지 않습니다.",
  manaSpent: "마나가 부족합니다. 마나는 다시 차지 않습니다.",
  minesLeft: (mines) => `남은 지뢰: ${mines}`,
  mayDig: '먼저 "dig 3, 4"로 3열 4행을 팔 수 있습니다. 지뢰를 찾으면 마나 1을 얻고 또 팝니다.',
  hit: (damage, blocked) => `피해 ${damage}${blocked > 0 ? `, 막음 ${blocked}` : ""}`,
  dug: (cell, found) => `${cell} 파기, ${found ? "지뢰 발견: 마나 +1" : "지뢰 없음"}`,
  freshField: "마지막 지뢰였습니다. 새 지뢰밭이 깔립니다.",
  resigned: "기권",
  waiting: (name) => `${name}의 차례를 기다리는 중…`,
  invite: (url) => `상대에게 보낼 링크: ${url}`,
  resume: (url) => `다시 들어오거나 브라우저에서 이어 할 내 링크: ${url}`,
  wins: (name) => `${name} 승리.`,
  draw: "무승부입니다.",
  notUnderstood: '행동의 번호나 이름을 입력하세요. 기권은 "resign", 끝내기는 "quit"입니다.',
  notUnderstoodOnField:
    '행동의 번호나 이름을 입력하세요. 파기는 "dig 3, 4", 기권은 "resign", 끝내기는 "quit"입니다.',
  refusals: {
    cooling_down: "아직 쿨타임이 남았습니다.",
    not_enough_mana: "마나가 부족합니다.",
    cannot_dig: "덮인 칸만, 안전한 칸을 열기 전까지만 팔 수 있습니다.",
    stale_version: "그사이에 결투가 진행되었습니다.",
    game_over: "그사이에 결투가 끝났습니다.",
  },
};

export type Words = typeof en;
export const WORDS: Record<Language, Words> = { en, ko };
