"""Fits logistic models to labelled examples, and scores them on projects that they never saw."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import optimize, sparse

from slimemold_cli.language import linear

FEWEST_PROJECTS = 3  # a feature that fewer have is a project's own word, and must not ship


@dataclass(slots=True)
class Example:
    """It has a label if any of its parts has: a sentence is labelled, and its clauses are scored."""

    project: str
    parts: Sequence[Collection[str]]  # the features of each
    labels: Collection[str] = ()
    unknown: Collection[str] = ()  # labels that count neither way here
    weight: float = 1.0


@dataclass(frozen=True)
class Options:
    penalty: float = 1.0  # on squared weights
    penalties: Mapping[str, float] = field(default_factory=dict)  # for single labels
    thresholds: Mapping[str, float] = field(default_factory=dict)  # 0.5 where none is given
    smallest: float = 0.03  # a weight below this is dropped
    steps: int = 80


def train(examples: Sequence[Example], labels: Sequence[str], options: Options | None = None) -> bytes:
    """A weights file, for `linear.Model`. Nothing is random: the same examples give the same weights."""
    options = options or Options()
    examples = [example for example in examples if example.parts]
    names = _shared_features(examples)
    matrix = _matrix([part for example in examples for part in example.parts], names)
    sizes = np.array([len(example.parts) for example in examples])
    columns = []
    for label in labels:
        known = np.array([label in example.labels or label not in example.unknown for example in examples])
        truth = np.array([label in example.labels for example in examples])
        weights = np.array([example.weight for example in examples])
        rows = matrix[np.repeat(known, sizes)]
        penalty = options.penalties.get(label, options.penalty)
        columns.append(_fit(rows, sizes[known], truth[known], weights[known], penalty, options.steps))
    table = np.array(columns).T
    biases, table = table[-1], np.where(abs(table[:-1]) < options.smallest, 0, table[:-1])
    thresholds = {str(label): options.thresholds.get(label, 0.5) for label in labels}
    return linear.dump(thresholds, biases.tolist(), dict(zip(names, table.tolist(), strict=True)))


def folds(projects: Iterable[str], count: int) -> list[set[str]]:
    """The projects in groups of about equal size. Name a project once for each of its examples."""
    sizes = Counter(projects)
    groups: list[set[str]] = [set() for _ in range(min(count, len(sizes)))]
    for project in sorted(sizes, key=lambda name: (-sizes[name], name)):
        min(groups, key=lambda group: sum(sizes[name] for name in group)).add(project)
    return groups


def held_out(
    examples: Sequence[Example], labels: Sequence[str], options: Options | None = None, count: int = 5
) -> list[dict[str, float]]:
    """Each example's scores (the best of its parts), from a model that never saw its project."""
    scores: list[dict[str, float]] = [{} for _ in examples]
    for group in folds((example.project for example in examples), count):
        model = linear.Model(train([example for example in examples if example.project not in group], labels, options))
        for at, example in enumerate(examples):
            if example.project in group:
                totals = [model.total(part) for part in example.parts]
                scores[at] = {label: max((model.score(t, label) for t in totals), default=0) for label in labels}
    return scores


def f1(found: set, true: set) -> tuple[float, float, float]:
    """F1, precision and recall."""
    right = len(found & true)
    return 2 * right / (len(found) + len(true) or 1), right / (len(found) or 1), right / (len(true) or 1)


def _shared_features(examples: Sequence[Example]) -> dict[str, int]:
    seen: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        seen[example.project].update(*example.parts)
    counts = Counter(name for names in seen.values() for name in names)
    return {name: at for at, name in enumerate(sorted(n for n, count in counts.items() if count >= FEWEST_PROJECTS))}


def _matrix(parts: list[Collection[str]], names: dict[str, int]) -> sparse.csr_array:
    """The last column is the bias."""
    rows = [[*sorted(names[name] for name in part if name in names), len(names)] for part in parts]
    ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    columns = np.fromiter((column for row in rows for column in row), np.int32)
    return sparse.csr_array((np.ones(len(columns), np.float32), columns, ends), shape=(len(rows), len(names) + 1))


def _fit(
    matrix: sparse.csr_array, sizes: np.ndarray, truth: np.ndarray, weights: np.ndarray, penalty: float, steps: int
) -> np.ndarray:
    """An example lacks the label only if each of its parts lacks it (a noisy or)."""
    owner = np.repeat(np.arange(len(sizes)), sizes)
    penalties = np.append(np.full(matrix.shape[1] - 1, penalty), 0.01)
    # Steps are scaled by how common a feature is, which cuts their number severalfold.
    scale = 1 / np.sqrt(penalties + 0.01 * matrix.sum(axis=0))

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        point = point * scale
        odds = (matrix @ point.astype(np.float32)).astype(float)
        part = np.logaddexp(0, odds)
        lacks = np.clip(np.bincount(owner, part, len(sizes)), 1e-12, 500)  # -log of the chance that no part has it
        cost = np.where(truth, -np.log(-np.expm1(-lacks)), lacks)
        slope = weights * np.where(truth, -1 / np.expm1(lacks), 1)
        gradient = matrix.T @ (slope[owner] * -np.expm1(-part)).astype(np.float32) + penalties * point
        return weights @ cost + penalties @ point**2 / 2, gradient * scale

    start = np.append(np.zeros(matrix.shape[1] - 1), -3 / scale[-1])
    options = {"maxiter": steps, "ftol": 1e-5, "maxcor": 6}
    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options=options).x * scale
