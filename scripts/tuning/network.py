"""The network of core/solver/guess/fitted/network.ts, with its loss and its gradient."""
import numpy as np

UNITS = 16
# Ends differ by a few percent, so weights of about 1 are scaled down to that.
SCALE = np.float32(0.05)


def fresh(cell_features, end_features):
    random = np.random.default_rng(0)
    weights = {
        "cell_hidden": random.normal(0, 0.1, (cell_features, UNITS)),
        "end_hidden": random.normal(0, 0.1, (end_features, UNITS)),
        "biases": np.zeros(UNITS),
        "outputs": random.normal(0, 0.02, UNITS),
        "cell_linear": np.zeros(cell_features),
        "end_linear": np.zeros(end_features),
    }
    return {name: values.astype(np.float32) for name, values in weights.items()}


def forward(weights, batch):
    """The hidden units, and the worth of each end."""
    hidden = batch.ends @ weights["end_hidden"]
    hidden += batch.to_ends(batch.cells @ weights["cell_hidden"] + weights["biases"])
    np.maximum(hidden, 0, out=hidden)
    linear = batch.ends @ weights["end_linear"] + batch.to_ends(batch.cells @ weights["cell_linear"])
    return hidden, np.exp(SCALE * (hidden @ weights["outputs"] + linear))


def gradient(weights, batch, hindsight):
    """
    Of the cross-entropy between a lesson's results and its scores. Only ratios within a lesson
    count, so the luck of the board drops out. `hindsight` is how far a score knows the number
    that its cell showed.
    """
    hidden, worths = forward(weights, batch)
    parts = worths * ((1 - hindsight) * batch.shares + hindsight * batch.seen)
    scores = batch.by_cell(parts)
    by_score = batch.total / batch.over_lesson(scores) - batch.results / scores
    by_end = (batch.to_ends(by_score) * parts).astype(np.float32) * SCALE
    by_unit = (hidden > 0) * weights["outputs"] * by_end[:, None]
    by_cell_unit = batch.by_cell(by_unit)
    return {
        "cell_hidden": batch.cells.T @ by_cell_unit,
        "end_hidden": batch.ends.T @ by_unit,
        "biases": by_cell_unit.sum(0),
        "outputs": by_end @ hidden,
        "cell_linear": batch.by_cell(by_end) @ batch.cells,
        "end_linear": by_end @ batch.ends,
    }


def train(start, batches, epochs, rate, hindsight, decay=0.3):
    """Adam, with a rate that falls to nothing and a pull back towards `start`."""
    weights = {name: values.copy() for name, values in start.items()}
    means = {name: 0 * values for name, values in start.items()}
    squares = {name: 0 * values for name, values in start.items()}
    random = np.random.default_rng(0)
    order = np.concatenate([random.permutation(len(batches)) for _ in range(epochs)])
    for step, index in enumerate(order, 1):
        stride = rate * min(1, step / 50) * (1 - step / len(order))
        for name, slope in gradient(weights, batches[index], hindsight).items():
            slope = slope + decay / len(batches) * (weights[name] - start[name])
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.002 * (slope * slope - squares[name])
            size = np.sqrt(squares[name] / (1 - 0.998**step)) + 1e-8
            weights[name] -= stride * means[name] / size
    return weights
