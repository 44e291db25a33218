"""Fits the evaluation to the lessons in a folder, and writes its weights: fit.py FOLDER WEIGHTS.ts"""
import sys
from pathlib import Path

import numpy as np

sys.dont_write_bytecode = True
import lessons
from network import SCALE, forward, fresh, train

HINDSIGHT = 0.7
FOLDS = 4


def remove_luck(weights, batch):
    """Takes from each result what its cell's number explains. That is zero on average."""
    _, worths = forward(weights, batch)
    scores = batch.by_cell(batch.shares * worths)
    surprise = HINDSIGHT * (batch.by_cell(batch.seen * worths) - scores)
    luck = surprise * batch.total / batch.over_lesson(scores + surprise)
    batch.results = batch.results - luck + scores * batch.over_lesson(luck) / batch.over_lesson(scores)


def gains(weights, batch):
    """For each lesson, the result of the cell that is scored best, less that of the quick ranking's."""
    scores = batch.by_cell(batch.shares * forward(weights, batch)[1])
    best = np.lexsort((-scores, batch.lesson))[batch.firsts]
    return batch.results[best] - batch.results[batch.firsts]


def source_of(weights, cells, ends):
    def joined(field):
        return np.concatenate([getattr(cells, field), getattr(ends, field)])

    def short(values):
        return [float(f"{value:.3g}") for value in values]

    linear = SCALE * np.concatenate([weights["cell_linear"], weights["end_linear"]])
    hidden = np.concatenate([weights["cell_hidden"], weights["end_hidden"]])
    inputs = [short(row) for row in np.column_stack([linear, hidden]) / joined("spread")[:, None]]
    biases = np.concatenate([[0], weights["biases"]]) - joined("mean") @ np.array(inputs)
    features = zip(joined("names"), short(joined("least")), short(joined("most")), inputs)
    rows = [f"  {name}: {{ least: {least}, most: {most}, weights: {row} }}," for name, least, most, row in features]
    return "\n".join(
        [
            "// Written by `npm run tune`. The first weight is the linear term's, and the rest the hidden units'.",
            "export const INPUTS = {",
            *rows,
            "};",
            f"export const BIASES = {[round(float(bias), 3) for bias in biases]};",
            f"export const OUTPUTS = {short(SCALE * weights['outputs'])};\n",
        ]
    )


def main(folder, target):
    cells, ends, batches = lessons.read(folder)
    start = fresh(len(cells.names), len(ends.names))
    # The last set is all the lessons; each of the others leaves a fold out, to be judged on.
    sets = [[b for at, b in enumerate(batches) if at % FOLDS != fold] for fold in range(FOLDS + 1)]
    # Hindsight learns fast but leans, so a second pass goes without it.
    rough = [train(start, each, epochs=6, rate=0.02, hindsight=HINDSIGHT) for each in sets]
    for at, batch in enumerate(batches):
        remove_luck(rough[at % FOLDS], batch)
    fitted = [train(weights, each, epochs=3, rate=0.01, hindsight=0) for weights, each in zip(rough, sets)]

    gain = 100 * np.concatenate([gains(fitted[at % FOLDS], b) for at, b in enumerate(batches)])
    margin = 1.96 * gain.std() / len(gain) ** 0.5
    print(f"Held out, a close choice gains {gain.mean():.3f} ± {margin:.3f} points, over {len(gain)} lessons.")
    target.write_text(source_of(fitted[-1], cells, ends))


main(*map(Path, sys.argv[1:3]))
