"""The channel features that training can choose. The genes are a rectangle of cells, and its plane."""

from typing import Any, NamedTuple

import numpy as np

from haarkit.features import haar
from haarkit.features.layout import Layout
from haarkit.model.grids import CHANNELS, MOST_CELLS
from haarkit.runtime.dice import roll
from haarkit.training.haar_genes import rate, to_bins

__all__ = ["GENES", "UNIT", "Table", "describe", "draw", "express", "mutate", "rate", "to_bins"]

PLANE, GENES = 4, 5
UNIT = 0  # sums are not normalised


class ChannelTable(NamedTuple):
    values: np.ndarray  # int16 integrals, corner by sample
    layout: Layout
    width: int
    height: int
    rectangles: bool  # or only single cells


Table = ChannelTable  # numba tells tuples apart by their class name


def draw(table: ChannelTable, genes: np.ndarray, dice: np.ndarray) -> None:
    genes[PLANE] = roll(dice, CHANNELS)
    for axis in range(2):
        side = table.height if axis else table.width
        genes[2 + axis] = 1 + table.rectangles * roll(dice, 1 + roll(dice, side))
        genes[axis] = roll(dice, side - genes[2 + axis] + 1)


def mutate(table: ChannelTable, genes: np.ndarray, dice: np.ndarray) -> None:
    move, axis, way = roll(dice, 5 if table.rectangles else 3), roll(dice, 2), 2 * roll(dice, 2) - 1
    if move == 0:
        genes[PLANE] = roll(dice, CHANNELS)
    elif move < 3:
        genes[axis] += way
    else:
        genes[2 + axis] += way
        genes[axis] -= way * roll(dice, 2)


def express(table: ChannelTable, genes: np.ndarray, rects: np.ndarray, node: Any) -> bool:
    x, y, w, h, plane = genes
    if min(x, y) < 0 or min(w, h) < 1 or x + w > table.width or y + h > table.height or w * h > MOST_CELLS:
        return False
    rects[0, 0], rects[0, 1], rects[0, 2], rects[0, 3] = x, y, w, h
    haar.place(node, rects, False, table.layout)
    for k in range(4):
        node.corners[k] += plane * table.layout.plane
    node.form, node.whole[0] = haar.PAIR, 1
    return True


def describe(genes: np.ndarray, node: Any) -> dict[str, Any]:
    return {"channels": genes[PLANE]}
