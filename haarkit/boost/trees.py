"""Growing one shallow tree, breadth first."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from haarkit.boost.splits import Columns, best_split
from haarkit.runtime.kernels import kernel

# Given a node's rows, and every sample's weight and pull: the columns to choose its split from.
ColumnSource = Callable[[np.ndarray, np.ndarray, np.ndarray], Columns]


class Tree(NamedTuple):
    names: list[Any]  # for each node, the name of its column
    lefts: np.ndarray  # bool (nodes, BINS): the bins that go left
    links: np.ndarray  # (nodes, 2) left, right: above 0 is a node, otherwise minus a leaf
    leaves: np.ndarray  # (nodes + 1,)


class Growth(NamedTuple):
    tree: Tree  # its leaves are still zero
    places: np.ndarray  # each sample's leaf
    weights: np.ndarray  # each leaf's total
    pulls: np.ndarray


def grow(
    source: ColumnSource, rows: np.ndarray, weights: np.ndarray, pulls: np.ndarray, criterion: int, depth: int
) -> Growth | None:
    """A tree fitted to `rows`, or None if they cannot be split."""
    places = np.zeros(len(weights), np.uint16)
    names: list[Any] = []
    lefts, links = [], []
    waiting = [(rows, 0, depth, (0, 0))]  # a leaf's rows and number, the depth left, and the link that leads to it
    for here, leaf, room, (parent, side) in waiting:
        if not _is_mixed(here, pulls):
            continue
        columns = source(here, weights, pulls)
        if (split := best_split(columns, here, weights, pulls, criterion)) is None:
            continue
        node = len(names)
        if node:
            links[parent][side] = node
        names.append(columns.names[split.column])
        lefts.append(split.left)
        links.append([-leaf, -node - 1])  # the left side keeps the leaf's number
        _send_right(places, columns.bins[split.column], split.left, leaf, node + 1)
        if room > 1:
            stays = places[here] == leaf
            waiting += [(here[stays], leaf, room - 1, (node, 0)), (here[~stays], node + 1, room - 1, (node, 1))]
    if not names:
        return None
    tree = Tree(names, np.array(lefts), np.array(links), np.zeros(len(names) + 1))
    return Growth(tree, places, *_leaf_totals(places, weights, pulls, len(tree.leaves)))


@kernel
def _is_mixed(rows: np.ndarray, pulls: np.ndarray) -> bool:
    for row in rows:  # noqa: SIM110
        if (pulls[row] > 0) != (pulls[rows[0]] > 0):
            return True
    return False


@kernel
def _send_right(places: np.ndarray, bins: np.ndarray, left: np.ndarray, leaf: int, new_leaf: int) -> None:
    for i in range(len(places)):
        places[i] += ((places[i] == leaf) & ~left[bins[i]]) * (new_leaf - leaf)


@kernel
def _leaf_totals(
    places: np.ndarray, weights: np.ndarray, pulls: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    leaf_weights, leaf_pulls = np.zeros(count), np.zeros(count)
    for i in range(len(places)):
        leaf_weights[places[i]] += weights[i]
        leaf_pulls[places[i]] += pulls[i]
    return leaf_weights, leaf_pulls
