"""The best split of some rows, from histograms of columns whose values are bytes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from haarkit.boost.rules import merit
from haarkit.runtime.kernels import kernel
from haarkit.runtime.threads import parallel_map, spans

BINS = 256
_CELLS_A_TASK = 100_000


class Columns(NamedTuple):
    bins: np.ndarray  # uint8 (columns, samples), for every sample
    names: Sequence[Any]  # whatever tells the caller which column a split used
    categorical: bool = False  # any set of bins may go left, not only those below a cut


class Split(NamedTuple):
    merit: float
    column: int
    left: np.ndarray  # bool (BINS,): the bins that go left


def best_split(
    columns: Columns, rows: np.ndarray, weights: np.ndarray, pulls: np.ndarray, criterion: int
) -> Split | None:
    """None if no column separates the rows. Of equal splits the first wins."""
    merits, lefts = np.empty(len(columns.bins)), np.empty((len(columns.bins), BINS), bool)

    def search(some: slice) -> None:
        totals = histograms(columns.bins[some], rows, weights, pulls)
        if not columns.categorical:
            _best_cuts(totals, criterion, merits[some], lefts[some])
            return
        # The best set is a cut once bins are ordered by their mean. The extra weight draws rare bins to the middle.
        order = (totals[..., 1] / (totals[..., 0] + totals[0, :, 0].sum() / len(rows))).argsort(1, kind="stable")
        _best_cuts(np.take_along_axis(totals, order[..., None], 1), criterion, merits[some], lefts[some])
        lefts[some] = np.take_along_axis(lefts[some], order.argsort(1), 1)

    parallel_map(search, spans(len(merits), max(1, _CELLS_A_TASK // len(rows))))
    best = int(merits.argmax())
    return Split(merits[best], best, lefts[best]) if merits[best] > -np.inf else None


@kernel
def histograms(bins: np.ndarray, rows: np.ndarray, weights: np.ndarray, pulls: np.ndarray) -> np.ndarray:
    """(columns, BINS, 2): the weight and the pull of the rows in each bin."""
    totals = np.zeros((len(bins), BINS, 2))
    for column in range(len(bins)):
        for row in rows:
            i = np.uint64(row)
            totals[column, bins[column, i], 0] += weights[i]
            totals[column, bins[column, i], 1] += pulls[i]
    return totals


@kernel
def _best_cuts(totals: np.ndarray, criterion: int, merits: np.ndarray, lefts: np.ndarray) -> None:
    for column in range(len(totals)):
        weight = pull = 0.0
        for b in range(BINS):
            weight, pull = weight + totals[column, b, 0], pull + totals[column, b, 1]
        left_weight = left_pull = 0.0
        best, cut, last_filled = -np.inf, 0, -1
        for b in range(BINS):
            if totals[column, b, 0] > 0:
                both = merit(criterion, left_weight, left_pull) + merit(
                    criterion, max(weight - left_weight, totals[column, b, 0]), pull - left_pull
                )
                if last_filled >= 0 and both > best:
                    best, cut = both, (last_filled + b + 1) // 2  # the middle of a gap
                left_weight, left_pull, last_filled = (
                    left_weight + totals[column, b, 0],
                    left_pull + totals[column, b, 1],
                    b,
                )
        merits[column] = best
        for b in range(BINS):
            lefts[column, b] = b < cut
