"""Reads the rows that tune.ts wrote, in batches of whole lessons."""
import json

import numpy as np

BATCH = 256
# Columns before these are labels, and the rest are features.
CELL_LABELS = ["game", "rank", "chance", "ends"]
END_LABELS = ["share", "happened"]


class Table:
    """Rows of one kind. Their features are clamped to the usual range, and standardised."""

    def __init__(self, folder, kind, labels):
        columns = json.loads((folder / "columns.json").read_text())[kind]
        files = sorted(folder.glob(f"*.{kind}"))
        rows = np.concatenate([np.fromfile(file, np.float32) for file in files])
        rows = rows.reshape(-1, len(columns))
        self.labels = {name: rows[:, columns.index(name)] for name in labels}
        self.names = columns[len(labels) :]
        self.features = rows[:, len(labels) :]
        sample = self.features[::7].astype(np.float64)
        self.mean, self.spread = sample.mean(0), sample.std(0)
        self.least, self.most = np.quantile(sample, [0.0005, 0.9995], axis=0)
        np.clip(self.features, self.least, self.most, out=self.features)
        self.features -= self.mean
        self.features /= self.spread


class Batch:
    def __init__(self, cells, ends, cell_rows, end_rows):
        is_first = cells.labels["rank"][cell_rows] == 0
        self.firsts, self.lesson = np.flatnonzero(is_first), np.cumsum(is_first) - 1
        self.counts = cells.labels["ends"][cell_rows].astype(int)
        self.starts = np.cumsum(self.counts) - self.counts
        self.cells, self.ends = cells.features[cell_rows], ends.features[end_rows]
        self.shares = ends.labels["share"][end_rows].copy()
        safety = self.by_cell(self.shares)
        seen = self.shares * ends.labels["happened"][end_rows]
        # The shares as they are once the cell's number is known.
        self.seen = seen * self.to_ends(safety / np.maximum(self.by_cell(seen), 1e-12))
        self.results = cells.labels["chance"][cell_rows] * safety
        self.total = self.over_lesson(self.results)

    def by_cell(self, values):
        return np.add.reduceat(values, self.starts, axis=0)

    def to_ends(self, values):
        return np.repeat(values, self.counts, axis=0)

    def over_lesson(self, values):
        """For each cell, the sum over all the cells of its lesson."""
        return np.add.reduceat(values, self.firsts)[self.lesson]


def read(folder):
    cells, ends = Table(folder, "cells", CELL_LABELS), Table(folder, "ends", END_LABELS)
    ranks = cells.labels["rank"]
    cuts = [*np.flatnonzero(ranks == 0)[::BATCH], len(ranks)]
    first_end = np.concatenate([[0], np.cumsum(cells.labels["ends"].astype(np.int64))])
    batches = [
        Batch(cells, ends, slice(start, stop), slice(first_end[start], first_end[stop]))
        for start, stop in zip(cuts, cuts[1:])
    ]
    return cells, ends, batches
