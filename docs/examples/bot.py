"""Plays one game with the two simplest rules, and asks for a hint when they run out.

python3 bot.py [SERVER] [SEED]
"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8787"
SEED = {"seed": sys.argv[2]} if len(sys.argv) > 2 else {}


def post(path, body, key=None):
    headers = {"User-Agent": "sample-bot-py/1"}  # Cloudflare may refuse urllib's own.
    if key:
        headers["Authorization"] = f"Bearer {key}"
    try:
        with urlopen(Request(f"{SERVER}/api{path}", json.dumps(body).encode(), headers)) as answer:
            return json.load(answer)
    except HTTPError as error:
        try:
            problem = json.load(error)
        except ValueError:  # Cloudflare's own errors are HTML.
            problem = {"detail": "The server is unavailable."}
        if problem.get("code") == "rate_limited":
            time.sleep(int(error.headers["Retry-After"]))
            return post(path, body, key)
        sys.exit(f"HTTP {error.code}: {problem.get('detail')}")


def sure_moves(board):
    cells = {(r, c): symbol for r, text in enumerate(board) for c, symbol in enumerate(text)}
    for (row, column), symbol in cells.items():
        if not symbol.isdigit():
            continue
        near = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        covered = [cell for cell in near if cells.get(cell) == "C"]
        unflagged = int(symbol) - sum(cells.get(cell) == "F" for cell in near)
        if unflagged in (0, len(covered)):
            action = "flag" if unflagged else "open"
            yield from ({"action": action, "row": r, "column": c} for r, c in covered)


game = post("/games", {"level": "beginner", "moves": [{"row": 0, "column": 0}], **SEED})
path, key = f"/games/{game['id']}", game["key"]
while game["status"] == "playing":
    moves = list(sure_moves(game["board"])) or [post(f"{path}/hint", {}, key)["move"]]
    game = post(f"{path}/moves", moves, key)
print(game["status"], game["url"])
