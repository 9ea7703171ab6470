"""Fits the network of `fudaba.opponents.network` with NumPy: cross-entropy, Adam and a running average."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray

from fudaba.opponents.network import BIAS, SCALE, Totals, Weights
from fudaba.opponents.training import Example

Floats = NDArray[np.float32]

PARTS_KEPT = 600_000

_MOST_FEATURES = 8192
_BATCH = 512
_AVERAGING = 0.01


@dataclass(frozen=True)
class Dataset:
    features: NDArray[np.int16]
    """A row for each position, padded with -1."""
    targets: Floats


class Learner:
    def __init__(self, units: int, seed: int, decay: float, start: Weights | None = None) -> None:
        self._decay = decay
        self._rng = np.random.default_rng(seed)
        self._numbers = {name: number for number, name in enumerate(start or [BIAS])}
        self._numbers_in = Totals(self._number, b"".join, PARTS_KEPT).__getitem__
        self._weights = self._rng.normal(0, 0.01, (_MOST_FEATURES, units)).astype(np.float32)
        if start:
            self._weights[len(start) :] = 0
            self._weights[: len(start)] = np.array(list(start.values())) / SCALE
        self._average = self._weights.copy()
        self._mean, self._square = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._signs = np.resize(np.array([1, -1], np.float32), units)
        self._steps = 0

    def weights(self) -> Weights:
        rounded = np.clip(np.rint(self._average[: len(self._numbers)] * SCALE), -32767, 32767).astype(int)
        return dict(zip(self._numbers, rounded.tolist(), strict=True))

    def dataset(self, examples: Sequence[Example]) -> Dataset:
        rows = [self._numbers_in(BIAS) + b"".join(map(self._numbers_in, parts)) for parts, _target in examples]
        lengths = np.array([len(row) // 2 for row in rows])
        features = np.full((len(rows), lengths.max()), -1, np.int16)
        features[np.arange(lengths.max()) < lengths[:, None]] = np.frombuffer(b"".join(rows), np.int16)
        return Dataset(features, np.array([target for _parts, target in examples], np.float32))

    def fit(self, datasets: Sequence[Dataset], rate: float, share: float) -> float:
        """Go over this share of the datasets, taken at random. Returns the mean squared error."""
        batches = [
            (each, rows)
            for each in datasets
            for rows in np.array_split(self._rng.permutation(len(each.targets)), len(each.targets) // _BATCH + 1)
        ]
        shuffled = (batches[number] for number in self._rng.permutation(len(batches))[: ceil(share * len(batches))])
        return float(np.mean([self._step(each.features[rows], each.targets[rows], rate) for each, rows in shuffled]))

    def _step(self, features: NDArray[np.int16], targets: Floats, rate: float) -> float:
        count = len(self._numbers)
        inputs = np.zeros((len(targets), count + 1), np.float32)
        cells = np.arange(len(targets))[:, None] * (count + 1) + features + 1
        np.add.at(inputs.reshape(-1), cells.reshape(-1), np.float32(1))
        inputs = inputs[:, 1:]
        weights, mean, square = self._weights[:count], self._mean[:count], self._square[:count]
        layer = np.maximum(inputs @ weights, 0)
        error = 1 / (1 + np.exp(-layer @ self._signs)) - targets
        gradient = inputs.T @ ((layer > 0) * self._signs * (error / len(targets))[:, None])
        self._steps += 1
        mean += 0.1 * (gradient - mean)
        square += max(0.002, 1 / self._steps) * (gradient**2 - square)
        weights -= rate * (mean / (np.sqrt(square) + 1e-5) + self._decay * weights)
        self._average[:count] += max(_AVERAGING, 1 / self._steps) * (weights - self._average[:count])
        return float(np.mean(error**2))

    def _number(self, feature: str) -> bytes:
        return np.int16(self._numbers.setdefault(feature, len(self._numbers))).tobytes()
