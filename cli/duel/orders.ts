import type { ActionOffer, DuelAction } from "../../core/contract/types";
import { parseCell, splitWord } from "../terminal/cells";
import { WORDS } from "./words";

const squeezed = (text: string) => text.replaceAll(" ", "").toLowerCase();

export const isQuit = (line: string): boolean => ["quit", "exit", "q", "종료"].includes(line);

/** An action by its number, or by its name in the API or in either language. */
export function parseOrder(
  line: string,
  offers: readonly ActionOffer[],
): DuelAction | "quit" | undefined {
  if (isQuit(line)) return "quit";
  if (["resign", "기권"].includes(line)) return { action: "resign" };

  const [word, rest] = splitWord(line);
  const cell = ["dig", "d", "파기", ""].includes(word) && parseCell(rest);
  if (cell) return { action: "dig", ...cell };

  const offer = offers.find(({ action }, index) => {
    const names = Object.values(WORDS).map(({ actions }) => actions[action] ?? action);
    return [String(index + 1), action, ...names].map(squeezed).includes(squeezed(line));
  });
  return offer && { action: offer.action };
}
