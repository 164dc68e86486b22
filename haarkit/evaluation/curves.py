"""Hits against false positives as a threshold falls, and the figures that sum a curve up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

_RECALL_POINTS = np.linspace(0, 1, 101)
_MISS_RATE_POINTS = np.logspace(-2, 0, 9)


@dataclass(frozen=True, eq=False)
class Curve:
    """Point i keeps the detections ranked at thresholds[i] or higher. The first point keeps none."""

    thresholds: np.ndarray
    hits: np.ndarray
    false_positives: np.ndarray
    objects: float
    images: float  # those in which false positives are counted

    @property
    def recall(self) -> np.ndarray:
        return self.hits / max(self.objects, 1)

    @property
    def precision(self) -> np.ndarray:
        """1 where nothing is detected."""
        total = self.hits + self.false_positives
        return np.where(total > 0, self.hits / np.maximum(total, 1e-12), 1)

    @property
    def false_per_image(self) -> np.ndarray:
        return self.false_positives / max(self.images, 1)

    def point_at(self, threshold: float) -> int:
        return int(np.count_nonzero(self.thresholds >= threshold)) - 1


class Ranking:
    """Judged detections of many images, sorted once so that the images can be weighted again and again."""

    def __init__(self, ranks: Any, hits: Any, false: Any, images: Any) -> None:
        ranks = np.asarray(ranks, float)
        order = np.argsort(-ranks, kind="stable")
        self._steps, self._images = np.array([hits, false], float)[:, order], np.asarray(images, int)[order]
        self._ends = np.flatnonzero(np.diff(ranks[order], append=-np.inf))  # no threshold can part equal ranks
        self._thresholds = np.concatenate([[np.inf], ranks[order][self._ends]])

    def curve(self, objects: float, images: float, weights: np.ndarray | None = None) -> Curve:
        totals = np.zeros((2, len(self._thresholds)))
        totals[:, 1:] = (self._steps if weights is None else self._steps * weights[self._images]).cumsum(1)[
            :, self._ends
        ]
        return Curve(self._thresholds, totals[0], totals[1], objects, images)


def make_curve(scores: Any, are_hits: Any, objects: int, images: int = 1) -> Curve:
    """The curve of detections that are each a hit or else false."""
    hits = np.asarray(are_hits, bool)
    return Ranking(scores, hits, ~hits, np.zeros(len(hits))).curve(objects, images)


def recall_at(curves: Sequence[Curve], false_positives: Any) -> np.ndarray:
    """The best recall that any of the curves reaches within each of these counts."""
    best = np.zeros(np.shape(false_positives))
    for curve in curves:
        fewest_ahead = np.minimum.accumulate(curve.false_positives[::-1])[::-1]
        points = np.searchsorted(fewest_ahead, false_positives, "right") - 1
        best = np.maximum(best, np.maximum.accumulate(curve.recall)[points])
    return best


def average_precision(curve: Curve) -> float:
    """COCO's: the mean, over 101 recalls from 0 to 1, of the best precision at that recall or more."""
    precision = np.where(curve.hits > 0, curve.precision, 0)
    best_ahead = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
    return float(best_ahead[np.searchsorted(np.maximum.accumulate(curve.recall), _RECALL_POINTS)].mean())


def equal_error_rate(curves: Sequence[Curve]) -> float:
    """The best value that recall and precision both reach. As UIUC's users quote it, higher is better."""
    return max(float(np.minimum(curve.recall, curve.precision).max()) for curve in curves)


def log_average_miss_rate(curves: Sequence[Curve]) -> float:
    """The geometric mean of the miss rates at nine log-spaced points from 0.01 to 1 false positives an image."""
    misses = 1 - recall_at(curves, _MISS_RATE_POINTS * curves[0].images + 1e-9)
    return float(np.exp(np.log(np.maximum(misses, 1e-10)).mean()))


def bootstrap(figures: Callable[[np.ndarray], Any], images: int, resamples: int) -> np.ndarray:
    """(2, F): the 95% interval of each of `figures(weights)`, as the images are drawn again with replacement."""
    random = np.random.default_rng(0)
    draws = (np.bincount(random.integers(0, images, images), minlength=images) for _ in range(resamples))
    return np.nanpercentile([figures(weights) for weights in draws], (2.5, 97.5), axis=0)
