"""Trees over a table of real numbers: columns are binned to grow them, and the trees then read the numbers."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from haarkit.boost.splits import BINS, Columns
from haarkit.boost.trees import Tree
from haarkit.runtime.kernels import kernel
from haarkit.runtime.threads import parallel_map, spans

_CELLS_A_TASK = 200_000
_ROWS_IN_CACHE = 64


class TableTrees(NamedTuple):
    """One tree or many, end to end. A leaf adds its value to one column of the scores."""

    roots: np.ndarray  # (trees,) nodes
    features: np.ndarray  # (nodes,)
    thresholds: np.ndarray  # (nodes,) a value above goes right
    links: np.ndarray  # (nodes, 2) left, right: a node, or the complement (~) of a leaf
    values: np.ndarray  # (leaves,)
    targets: np.ndarray  # (leaves,) columns of the scores

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        nodes = np.cumsum([0, *(len(part.features) for part in parts)])
        leaves = np.cumsum([0, *(len(part.values) for part in parts)])
        moved = [
            part._replace(roots=part.roots + node, links=part.links + np.where(part.links < 0, -leaf, node))
            for part, node, leaf in zip(parts, nodes, leaves, strict=False)
        ]
        return cls(*map(np.concatenate, zip(*moved, strict=True)))

    def add_to(self, scores: np.ndarray, table: np.ndarray) -> None:
        size = max(_ROWS_IN_CACHE, _CELLS_A_TASK // len(self.roots))
        parallel_map(lambda some: _add_trees(scores[some], table[some], *self), spans(len(table), size))

    def importances(self, count: int) -> np.ndarray:
        """Each of `count` features' share of the nodes."""
        return np.bincount(self.features, np.isfinite(self.thresholds), count) / len(self.features)


class BinnedTable:
    """A column of up to 256 distinct values keeps them all apart. A longer one is cut at its quantiles."""

    def __init__(self, table: np.ndarray) -> None:
        count, width = table.shape
        self.edges = np.full((width, BINS), np.inf)  # a value above edge b is in a bin above b
        self.columns = Columns(np.empty((width, count), np.uint8), range(width))

        def fill(some: slice) -> None:
            for values, edges, bins in zip(table.T[some], self.edges[some], self.columns.bins[some], strict=True):
                values = np.array(values, np.float64)
                found = _edges(np.sort(values))
                edges[: len(found)] = found
                _find_bins(values, edges, bins)

        parallel_map(fill, spans(width, _CELLS_A_TASK // count + 1))

    def source(self, *_: np.ndarray) -> Columns:
        return self.columns

    def unbin(self, tree: Tree, values: np.ndarray, targets: np.ndarray) -> TableTrees:
        """The tree with thresholds in place of bins, and these leaves."""
        if not tree.names:  # one leaf, behind a node that nothing passes on the right
            zero = np.zeros(1, np.int64)
            return TableTrees(zero, zero, np.full(1, np.inf), np.full((1, 2), -1), values, targets)
        features = np.array(tree.names, np.int64)
        thresholds = self.edges[features, tree.lefts.sum(1) - 1]
        links = np.where(tree.links > 0, tree.links, tree.links - 1)
        return TableTrees(np.zeros(1, np.int64), features, thresholds, links, values, targets)


def _edges(rising: np.ndarray) -> np.ndarray:
    steps = np.flatnonzero(rising[1:] != rising[:-1])  # the last place of each value but the largest
    if len(steps) >= BINS:
        # Steps on both sides of a quantile are kept, so that a very common value gets a bin of its own.
        after = np.searchsorted(steps, np.arange(1, BINS) * len(rising) // BINS)
        common = after[1:][after[1:] == after[:-1]]
        steps = steps[np.unique(np.clip([*after, *(common - 1)], 0, len(steps) - 1))]
    below, above = rising[steps], rising[steps + 1]
    middles = below / 2 + above / 2
    return np.where((below <= middles) & (middles < above), middles, below)


@kernel
def _find_bins(values: np.ndarray, edges: np.ndarray, bins: np.ndarray) -> None:
    """A binary search, one level at a time over all values: it has no branch, and no load waits for another."""
    bins[:] = 0
    for level in range(8):
        step = 128 >> level
        for i in range(len(values)):
            bins[i] += (values[i] > edges[np.uint64(bins[i] + step - 1)]) * step


@kernel
def _add_trees(
    scores: np.ndarray,
    table: np.ndarray,
    roots: np.ndarray,
    features: np.ndarray,
    thresholds: np.ndarray,
    links: np.ndarray,
    values: np.ndarray,
    targets: np.ndarray,
) -> None:
    for start in range(0, len(table), _ROWS_IN_CACHE):
        rows, sums = table[start : start + _ROWS_IN_CACHE], scores[start : start + _ROWS_IN_CACHE]
        for root in roots:
            feature, threshold, left, right = (
                np.uint64(features[root]),
                thresholds[root],
                links[root, 0],
                links[root, 1],
            )
            if left < 0 and right < 0 and targets[~left] == targets[~right]:  # a stump needs no walk
                target, low, high = np.uint64(targets[~left]), values[~left], values[~right]
                for i in range(len(rows)):
                    sums[i, target] += high if rows[i, feature] > threshold else low
                continue
            for i in range(len(rows)):
                link = root
                while link >= 0:
                    node = np.uint64(link)
                    link = links[node, np.uint64(rows[i, np.uint64(features[node])] > thresholds[node])]
                sums[i, np.uint64(targets[np.uint64(~link)])] += values[np.uint64(~link)]
