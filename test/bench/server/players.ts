import { seededRandom } from "../../../core/random/sources";
import { drawFrom } from "../../../core/domain/random";
import { flag, open } from "../../support/moves";

export const EXPERT = { height: 16, width: 30, mines: 99 };
export const LARGEST = { height: 100, width: 100, mines: 2500 };

/**
 * A game on a known layout. Each call of `move` opens a covered safe cell or flags a mine, so
 * that every move changes something and none ends the game.
 */
async function playerOf({ post }, { height, width, mines }, seed) {
  const cells = drawFrom([...Array(height * width).keys()], height * width, seededRandom(seed));
  const mined = new Set(drawFrom(cells, mines, seededRandom(`mines ${seed}`)));
  const layout = Array.from({ length: height }, (_row, row) =>
    Array.from({ length: width }, (_cell, column) =>
      mined.has(row * width + column) ? "*" : ".",
    ).join(""),
  );
  let game = await post("/games", { layout });
  const { id, key } = game;

  return async function move() {
    const cell = cells.pop();
    const [row, column] = [Math.floor(cell / width), cell % width];
    if (game.board[row][column] !== "C") return move();
    const before = game.version;
    game = await post(`/games/${id}/moves`, (mined.has(cell) ? flag : open)(row, column), key);
    if (game.version !== before + 1) throw new Error("A move changed nothing.");
  };
}

export const playersOf = (rig, size, count, name) =>
  Promise.all(Array.from({ length: count }, (_, index) => playerOf(rig, size, `${name} ${index}`)));
