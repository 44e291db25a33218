"""A bot to start from. It reasons from one number at a time, and guesses where that runs out.

edgesweeper arena builtin "python3 bot.py"

Standard output is for moves alone, so print your own notes with file=sys.stderr.
"""

import json
import sys


def choose_moves(game):
    """In game["board"], a digit is an open number, C is covered and F is a flag."""
    cells = {(r, c): face for r, text in enumerate(game["board"]) for c, face in enumerate(text)}
    covered = [cell for cell, face in cells.items() if face == "C"]
    sure = {}
    risks = {}
    for (row, column), face in cells.items():
        if face not in "12345678":
            continue
        near = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        unknown = [cell for cell in near if cells.get(cell) == "C"]
        mines = int(face) - sum(cells.get(cell) == "F" for cell in near)
        for cell in unknown:
            if mines in (0, len(unknown)):
                sure[cell] = "flag" if mines else "open"
            risks[cell] = max(risks.get(cell, 0), mines / len(unknown))

    if not sure:
        # A rough guess, and the first thing to improve.
        elsewhere = game["minesLeft"] / len(covered)
        sure[min(covered, key=lambda cell: risks.get(cell, elsewhere))] = "open"
    return [{"action": action, "row": r, "column": c} for (r, c), action in sure.items()]


for line in sys.stdin:
    print(json.dumps(choose_moves(json.loads(line))), flush=True)
