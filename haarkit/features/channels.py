"""Aggregated channel features (Dollár, Appel, Belongie and Perona, 2014), and rectangle sums over the same channels.

Ten planes of bytes, with one cell for 4x4 pixels: L, u, v, the gradient's magnitude, and its six orientations.
A feature is the sum of a rectangle of one plane's cells; in an ACF model, of one cell.
"""

from typing import Any, NamedTuple

import numpy as np

from haarkit.features import haar
from haarkit.features.layout import Layout, rect_sum
from haarkit.model import Features, Trees
from haarkit.model.grids import CELL, CHANNELS
from haarkit.runtime.kernels import kernel
from haarkit.runtime.vectors import convert

NODE = haar.NODE
ORIENTATIONS = 6
PLANE_NAMES = ("L", "u", "v", "magnitude", *(f"gradient {180 * k // ORIENTATIONS}°" for k in range(ORIENTATIONS)))
NEUTRAL = (0, 96, 136)  # cv2's bytes for black in Luv
# Bytes for one unit of each plane, so that usual values fill the range.
COLOUR_GAINS, MAGNITUDE_GAIN, ORIENTATION_GAIN = (1, 2, 2), 64, 128
_LIGHTNESS = 100 / 270 / 255  # from cv2's bytes to the scale on which the constant below is published
_LEAST_NORM = 0.005
_NORM_RADIUS = 5


class Tables(NamedTuple):
    low: np.ndarray  # int16 wrapping integral images, a layout's `plane` apart


def _triangle(radius: int) -> np.ndarray:
    return (radius + 1 - abs(np.arange(-radius, radius + 1, dtype=np.float32))) / np.float32((radius + 1) ** 2)


def compute(image: np.ndarray) -> np.ndarray:
    """uint8 (CHANNELS, H / 4, W / 4) from a BGR image whose sides are multiples of 4."""
    import cv2

    def smoothed(plane: np.ndarray, radius: int, gain: float = 1) -> np.ndarray:
        return cv2.sepFilter2D(
            plane, cv2.CV_32F, _triangle(radius) * gain, _triangle(radius), borderType=cv2.BORDER_REFLECT
        )

    luv, (rows, columns) = cv2.split(cv2.cvtColor(image, cv2.COLOR_BGR2Luv)), np.floor_divide(image.shape[:2], CELL)
    lightness = smoothed(luv[0], 1, _LIGHTNESS / 2)
    dx, dy = (cv2.Sobel(lightness, -1, *order, ksize=1, borderType=cv2.BORDER_REPLICATE) for order in ((1, 0), (0, 1)))
    magnitudes, angles = cv2.cartToPolar(dx, dy)
    cells = np.zeros((CHANNELS, rows, columns), np.float32)
    _aggregate(*luv, magnitudes, smoothed(magnitudes, _NORM_RADIUS), angles, cells)
    return np.array([cv2.convertScaleAbs(np.maximum(smoothed(plane, 1), 0)) for plane in cells])


@kernel
def _aggregate(light: Any, u: Any, v: Any, magnitudes: Any, norms: Any, angles: Any, cells: np.ndarray) -> None:
    """Average each cell's pixels. A gradient is shared between the two nearest orientations."""
    _, rows, columns = cells.shape
    sums = np.empty((CHANNELS, columns * CELL), np.float32)  # down each column of pixels in a row of cells
    for row in range(rows):
        sums.fill(0)
        for y in range(row * CELL, (row + 1) * CELL):
            for x in range(columns * CELL):
                sums[0, x] += light[y, x]
                sums[1, x] += u[y, x]
                sums[2, x] += v[y, x]
            for x in range(columns * CELL):
                magnitudes[y, x] /= norms[y, x] + np.float32(_LEAST_NORM)
                place = angles[y, x] * np.float32(ORIENTATIONS / np.pi)
                angles[y, x] = place - np.float32(ORIENTATIONS) if place >= ORIENTATIONS else place
                sums[3, x] += magnitudes[y, x]
            for k in range(ORIENTATIONS):
                for x in range(columns * CELL):
                    apart = abs(angles[y, x] - np.float32(k))
                    nearness = np.float32(1) - min(apart, np.float32(ORIENTATIONS) - apart)
                    sums[4 + k, x] += magnitudes[y, x] * max(nearness, np.float32(0))
        for plane in range(CHANNELS):
            gain = COLOUR_GAINS[plane] if plane < 3 else MAGNITUDE_GAIN if plane == 3 else ORIENTATION_GAIN
            offset = np.float32(128 - gain * NEUTRAL[plane] if 0 < plane < 3 else 0)
            for x in range(columns):
                total = sums[plane, 4 * x] + sums[plane, 4 * x + 1] + sums[plane, 4 * x + 2] + sums[plane, 4 * x + 3]
                cells[plane, row, x] = total * np.float32(gain / CELL**2) + offset


def prepare(tables: Tables, at: int, width: Any) -> tuple[Any, Any]:
    return width, width == width


def goes_left(tables: Tables, at: int, node: Any, width: Any) -> Any:
    return convert(rect_sum(tables.low, at, node.corners, 0, width), np.float32) < node.threshold


def make_nodes(features: Features, trees: Trees, layout: Layout) -> np.ndarray:
    nodes = np.zeros(len(trees.features), NODE)
    haar.place_all(nodes, features.rects[trees.features], features.tilted[trees.features], layout)
    nodes["corners"] += (layout.plane * features.channels[trees.features, None]).astype(np.uint32)
    nodes["threshold"] = trees.thresholds
    return nodes
