// What a game uses of the things that Cloudflare counts, when it is played one click at a time.
import { analysePosition } from "../../core/analysis/analysis";
import { LEVEL_NAMES } from "../../core/contract/levels";
import { flag, open } from "../support/moves";
import { startRig } from "./server/rig";

const GAMES = 40;
const rig = await startRig("MeteredRoom");

/** Flags each mine as soon as it is proved, and otherwise opens the best cell. */
function nextMove({ mines, board }) {
  const { probabilities, move } = analysePosition({ mines, board });
  const cells = probabilities.flatMap((chances, row) =>
    chances.map((chance, column) => ({ row, column, chance })),
  );
  const mine = cells.find(({ row, column, chance }) => chance === 1 && board[row][column] === "C");
  return mine ? flag(mine.row, mine.column) : move;
}

async function play(level, seed) {
  let game = await rig.post("/games", { level, seed, moves: [open(4, 4)] });
  const { id, key } = game;
  const creation = await rig.post("/bare/usage", { id });
  let requests = 1;
  for (; game.status === "playing"; requests++)
    game = await rig.post(`/games/${id}/moves`, nextMove(game), key);
  const { written, read, bytes } = await rig.post("/bare/usage", { id });
  return {
    requests,
    "rows at creation": creation.written,
    "rows a later request": (written - creation.written) / (requests - 1),
    "rows written": written,
    "rows read": read,
    "kB stored": bytes / 1000,
  };
}

try {
  const table = {};
  for (const level of LEVEL_NAMES) {
    const games = [];
    for (let seed = 0; seed < GAMES; seed++) games.push(await play(level, seed));
    const mean = (measure) =>
      (games.reduce((sum, game) => sum + game[measure], 0) / GAMES).toFixed(1);
    table[level] = Object.fromEntries(
      Object.keys(games[0]).map((measure) => [measure, mean(measure)]),
    );
  }
  console.log(
    `Means over ${GAMES} seeded games a level, won or lost; setting an alarm counts as a row`,
  );
  console.table(table);
} finally {
  await rig.stop();
}
