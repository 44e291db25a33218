import type { ActionOffer, Duel, LogEntry, Seat } from "../../core/contract/types";
import { obstacleTo } from "../../core/engine/duel/reading";
import { drawBoard } from "../terminal/board";
import { nameOfCell } from "../terminal/cells";
import { colours } from "../terminal/colours";
import type { Words } from "./words";

const BAR_LENGTH = 20;
const SEATS = [0, 1] as const;

export function nameOf({ fighters }: Duel, seat: Seat, words: Words): string {
  const { name, computer } = fighters[seat];
  return name ?? (computer ? words.computer : words.fighter(seat + 1));
}

export function drawEntry(duel: Duel, entry: LogEntry, words: Words): string {
  return `${nameOf(duel, entry.fighter, words)}: ${deedOf(entry, words)}`;
}

function deedOf(entry: LogEntry, words: Words): string {
  if (entry.action === "resign") return `${words.resigned}.`;
  if (entry.action === "dig") {
    const dug = `${words.dug(nameOfCell(entry), entry.found)}.`;
    return entry.fresh ? `${dug} ${words.freshField}` : dug;
  }
  const effect =
    entry.action === "defend"
      ? `${words.defense} ${entry.roll}`
      : words.hit(entry.damage, entry.blocked);
  return `${words.actions[entry.action] ?? entry.action}, ${effect}.`;
}

/** The name comes last, as its width on a terminal cannot be known. */
export function drawFighters(duel: Duel, words: Words): string {
  const lines = SEATS.map((seat) => {
    const { health, maxHealth, mana, defense } = duel.fighters[seat];
    const filled = Math.ceil((BAR_LENGTH * health) / maxHealth);
    const bar = colours.green("█".repeat(filled)) + colours.dim("░".repeat(BAR_LENGTH - filled));
    const figures = [
      `${words.health} ${String(health).padStart(3)}`,
      `${words.mana} ${String(mana).padStart(2)}`,
      `${words.defense} ${String(defense).padStart(2)}`,
    ];
    return [bar, ...figures, colours.bold(nameOf(duel, seat, words))].join("  ");
  });
  return lines.join("\n");
}

/** All that the fighter to act has to go on. */
export function drawTurn(duel: Duel, seat: Seat, words: Words): string {
  const lines = [colours.bold(words.turn(duel.turn, duel.turns)), drawFighters(duel, words)];
  if (duel.minefield) {
    const { board, minesLeft, canDig } = duel.minefield;
    lines.push(drawBoard(board, true), words.minesLeft(minesLeft));
    if (canDig) lines.push(words.mayDig);
  } else if (duel.turn === 1) lines.push(words.manaIsFinite);
  const offers = duel.fighters[seat].actions.map((offer, index) =>
    drawOffer(offer, index, obstacleTo(offer, duel, seat) === "cooling", words),
  );
  return [...lines, ...offers].join("\n");
}

function drawOffer(offer: ActionOffer, index: number, isCooling: boolean, words: Words): string {
  const notes = [`${offer.min}-${offer.max}`];
  if (offer.manaCost > 0) notes.push(`${words.mana} ${offer.manaCost}`);
  if (isCooling) notes.push(words.wait(offer.waitTurns));
  const text = `${words.actions[offer.action] ?? offer.action} (${notes.join(", ")})`;
  return offer.usable ? `  ${index + 1} ${text}` : colours.dim(`  - ${text}`);
}
