import type { Move } from "../../core/contract/types";
import type { MoveAction } from "../../core/contract/words";
import { parseCell, splitWord } from "../terminal/cells";

export type Order = Move | "board" | "hint" | "rulers" | "link" | "help" | "quit";

const ACTIONS: [MoveAction, string[]][] = [
  ["open", ["", "open", "o", "열기"]],
  ["flag", ["flag", "f", "깃발"]],
  ["question", ["question", "?", "물음표"]],
  ["unmark", ["unflag", "unmark", "u", "지우기"]],
  ["chord", ["chord", "c"]],
];

const REQUESTS: [Order, string[]][] = [
  ["board", ["", "board"]],
  ["hint", ["hint", "h", "힌트"]],
  ["rulers", ["rulers", "ruler"]],
  ["link", ["link", "링크"]],
  ["help", ["help", "?", "도움말"]],
  ["quit", ["quit", "exit", "q", "종료"]],
];

const lookUp = <Meaning>(table: [Meaning, string[]][], word: string) =>
  table.find(([, words]) => words.includes(word))?.[0];

/** What a line typed at the `open:` prompt asks for. */
export function parseOrder(line: string): Order | undefined {
  const [word, rest] = splitWord(line);
  if (rest === "") return lookUp(REQUESTS, word);
  const action = lookUp(ACTIONS, word);
  const cell = parseCell(rest);
  return action && cell && { action, ...cell };
}
