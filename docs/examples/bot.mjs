// Plays one game with the two simplest rules, and asks for a hint when they run out.
// node bot.mjs [SERVER] [SEED]
const [server = "http://127.0.0.1:8787", seed] = process.argv.slice(2);

async function post(path, body, key) {
  const response = await fetch(`${server}/api${path}`, {
    method: "POST",
    headers: { "User-Agent": "sample-bot-js/1", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
  });
  if (response.ok) return response.json();
  // Cloudflare's own errors are HTML.
  const problem = await response.json().catch(() => ({ detail: "The server is unavailable." }));
  if (problem.code === "rate_limited") {
    await new Promise((wake) => setTimeout(wake, 1000 * response.headers.get("Retry-After")));
    return post(path, body, key);
  }
  console.error(`HTTP ${response.status}: ${problem.detail}`);
  process.exit(1);
}

function sureMoves(board) {
  const cells = board.flatMap((text, row) => [...text].map((is, column) => ({ row, column, is })));
  return cells.flatMap(({ row, column, is }) => {
    const near = cells.filter((c) => Math.abs(c.row - row) < 2 && Math.abs(c.column - column) < 2);
    const covered = near.filter((cell) => cell.is === "C");
    const unflagged = Number(is) - near.filter((cell) => cell.is === "F").length;
    if (unflagged !== 0 && unflagged !== covered.length) return [];
    const action = unflagged === 0 ? "open" : "flag";
    return covered.map((cell) => ({ action, row: cell.row, column: cell.column }));
  });
}

let game = await post("/games", { level: "beginner", seed, moves: [{ row: 0, column: 0 }] });
const { id, key } = game;
while (game.status === "playing") {
  const moves = sureMoves(game.board);
  if (moves.length === 0) moves.push((await post(`/games/${id}/hint`, {}, key)).move);
  game = await post(`/games/${id}/moves`, moves, key);
}
console.log(game.status, game.url);
