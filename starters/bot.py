"""A bot to start from. It reasons from one number at a time, and guesses where that runs out.

edgesweeper arena builtin "python3 bot.py"
edgesweeper bot LINK --run "python3 bot.py" --name NAME

Standard output is for moves alone, so print your own notes with file=sys.stderr.
"""

import json
import sys


def choose_moves(game):
    """On the board, a digit is an open number, C is covered, F a flag and X a hit mine."""
    board = [text.replace("?", "C") for text in game["board"]]
    cells = {(r, c): face for r, text in enumerate(board) for c, face in enumerate(text)}
    covered = [cell for cell, face in cells.items() if face == "C"]
    sure = {}
    risks = {}
    for (row, column), face in cells.items():
        if face not in "12345678":
            continue
        near = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        unknown = [cell for cell in near if cells.get(cell) == "C"]
        mines = int(face) - sum(cells.get(cell) in ("F", "X") for cell in near)
        for cell in unknown:
            if mines in (0, len(unknown)):
                sure[cell] = "flag" if mines else "open"
            risks[cell] = max(risks.get(cell, 0), mines / len(unknown))

    if not covered:
        # Another player's flag must be wrong.
        sure = {cell: "unmark" for cell, face in cells.items() if face == "F"}
    elif not sure:
        # A rough guess, and the first thing to improve.
        elsewhere = game["minesLeft"] / len(covered)
        sure[min(covered, key=lambda cell: risks.get(cell, elsewhere))] = "open"
    return [{"action": action, "row": r, "column": c} for (r, c), action in sure.items()]


for line in sys.stdin:
    print(json.dumps(choose_moves(json.loads(line))), flush=True)
