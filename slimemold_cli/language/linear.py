"""Logistic models of several labels over the same features, and their file.

A feature's weights for all labels lie side by side in one integer, so that one addition scores them all.
The file is zlib over: a line of JSON, the features parted by tabs on one line, and each feature's integer.
"""

from __future__ import annotations

import functools
import json
import math
import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights")
_VERSION = 1
_BITS = 16  # for one label
_HALF = 1 << _BITS - 1
_SCALE = 64  # steps to a unit of log-odds


class Model:
    def __init__(self, data: bytes) -> None:
        head, names, rows = zlib.decompress(data).split(b"\n", 2)
        header = json.loads(head)
        if header["version"] != _VERSION:
            raise ValueError(f"weights of version {header['version']}, where {_VERSION} is needed")
        self.labels: list[str] = header["labels"]
        self.thresholds: dict[str, float] = dict(zip(self.labels, header["thresholds"], strict=True))
        self._shifts = {label: _BITS * at for at, label in enumerate(self.labels)}
        self._bars = {label: _steps(math.log(p / (1 - p))) for label, p in self.thresholds.items()}
        # From here, a label's top bit is set just when its score reaches its threshold.
        self.start = _pack(
            _HALF + _steps(bias) - self._bars[label] for label, bias in zip(self.labels, header["biases"], strict=True)
        )
        self.bits = {label: _HALF << shift for label, shift in self._shifts.items()}
        # Read as unsigned, which is quicker: a sum then differs only above the last label's bits.
        weights = starmap(int.from_bytes, struct.iter_unpack(f"{_BITS // 8 * len(self.labels)}s", rows))
        self._weight = dict(zip(names.decode().split("\t"), weights, strict=False)).get

    def weigh(self, features: Iterable[str]) -> int:
        """The sum of the features' weights. Sums may be added to each other, and once to `start`, to make a total."""
        return sum(filter(None, map(self._weight, features)))

    def total(self, features: Iterable[str]) -> int:
        return self.start + self.weigh(features)

    def has(self, total: int, label: str) -> bool:
        return bool(total & self.bits[label])

    def score(self, total: int, label: str) -> float:
        steps = (total >> self._shifts[label] & 2 * _HALF - 1) - _HALF + self._bars[label]
        return 1 / (1 + math.exp(-steps / _SCALE))

    def scores(self, features: Iterable[str]) -> dict[str, float]:
        total = self.total(features)
        return {label: self.score(total, label) for label in self.labels}


@functools.cache
def load(name: str) -> Model:
    """One of the models that ship in `weights/`."""
    return Model((WEIGHTS / f"{name}.bin").read_bytes())


def dump(thresholds: Mapping[str, float], biases: Sequence[float], weights: Mapping[str, Sequence[float]]) -> bytes:
    """`biases`, and the weights of each feature, are in the order of the labels in `thresholds`."""
    header = {
        "version": _VERSION,
        "labels": list(thresholds),
        "thresholds": list(thresholds.values()),
        "biases": [round(bias, 2) for bias in biases],
    }
    rows = {name: row for name in sorted(weights) if (row := _pack(map(_steps, weights[name])))}
    body = b"".join(row.to_bytes(_BITS // 8 * len(thresholds), signed=True) for row in rows.values())
    return zlib.compress(b"\n".join([json.dumps(header).encode(), "\t".join(rows).encode(), body]), 9)


def _steps(log_odds: float) -> int:
    return round(log_odds * _SCALE)


def _pack(values: Iterable[int]) -> int:
    return sum(value << _BITS * at for at, value in enumerate(values))
