"""Fits the network of `fudaba.opponents.network` with NumPy and SciPy: cross-entropy, Adam and a running average."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from fudaba.opponents.network import SCALE, Weights
from tools.training.examples import Examples, Floats

_MOST_FEATURES = 8192
_BATCH = 1024
_AVERAGING = 0.01


class Batch(NamedTuple):
    inputs: csr_array
    counts: Floats
    targets: Floats


class Learner:
    def __init__(self, units: int, seed: int, decay: float) -> None:
        self._decay = decay
        self._rng = np.random.default_rng(seed)
        self._numbers: dict[str, int] = {}
        self._weights = self._rng.normal(0, 0.01, (_MOST_FEATURES, units)).astype(np.float32)
        self._average = self._weights.copy()
        self._mean, self._square = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._signs = np.resize(np.array([1, -1], np.float32), units)
        self._steps = 0

    def weights(self) -> Weights:
        rounded = np.clip(np.rint(self._average[: len(self._numbers)] * SCALE), -32767, 32767).astype(int)
        return dict(zip(self._numbers, rounded.tolist(), strict=True))

    def batches(self, shares: Sequence[Examples]) -> list[Batch]:
        """Shuffled. They do not depend on how the examples were shared among processes."""
        for name in sorted({name for share in shares for name in share.names}):
            self._numbers.setdefault(name, len(self._numbers))
        numbers = [np.array([self._numbers[name] for name in share.names], np.int32) for share in shares]
        columns = np.concatenate([own[share.features] for own, share in zip(numbers, shares, strict=True)])
        lengths = np.concatenate([share.lengths for share in shares])
        starts = np.cumulative_sum(lengths, dtype=np.int32, include_initial=True)
        counts = np.concatenate([share.counts for share in shares])
        targets = np.concatenate([share.targets for share in shares])
        inputs = csr_array((np.ones(len(columns), np.float32), columns, starts), (len(targets), len(self._numbers)))
        groups = np.array_split(self._rng.permutation(len(targets)), len(targets) // _BATCH + 1)
        return [Batch(inputs[rows], counts[rows], targets[rows]) for rows in groups]

    def fit(self, batches: Sequence[Batch], rate: float, steps: int) -> float:
        """Take a step on each of so many batches, chosen at random. Returns the mean squared error."""
        chosen = self._rng.integers(len(batches), size=steps).tolist()
        return float(np.mean([self._step(batches[number], rate) for number in chosen]))

    def _step(self, batch: Batch, rate: float) -> float:
        known = batch.inputs.shape[1]
        weights, mean, square = self._weights[:known], self._mean[:known], self._square[:known]
        layer = np.maximum(batch.inputs @ weights, 0)
        log_odds = np.clip((layer * self._signs).sum(axis=1) + batch.counts, -30, 30)
        error = 1 / (1 + np.exp(-log_odds)) - batch.targets
        gradient = batch.inputs.T @ ((layer > 0) * self._signs * (error / len(error))[:, None])
        self._steps += 1
        mean += 0.1 * (gradient - mean)
        square += max(0.002, 1 / self._steps) * (gradient**2 - square)
        weights -= rate * (mean / (np.sqrt(square) + 1e-5) + self._decay * weights)
        self._average[:known] += max(_AVERAGING, 1 / self._steps) * (weights - self._average[:known])
        return float(np.mean(error**2))
