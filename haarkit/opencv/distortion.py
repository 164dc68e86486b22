"""opencv_createsamples' way of making many samples from one picture: turn it in space, and lay it on a background."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

_OVERSAMPLING = 2  # warping samples points, so it is done finer than the result and then averaged


@dataclass(frozen=True)
class Distortion:
    angles: tuple[float, float, float]  # the most about x, y and z, in radians
    brightness: int  # the most grey levels added or taken
    inversion: float  # the chance of it


class Cutout:
    """An object with its opacity, kept at every halved size so that a large logo costs no more than a small one."""

    def __init__(self, grey: np.ndarray, opacity: np.ndarray) -> None:
        height, width = grey.shape
        self._half = np.array([width, height]) / 2
        # Weighted by opacity, so that the transparent colour never bleeds into the object's edge.
        self._levels = [np.dstack([grey * opacity, opacity]).astype(np.float32)]
        while min(self._levels[-1].shape[:2]) >= 8:
            size = [side // 2 for side in self._levels[-1].shape[1::-1]]
            self._levels.append(cv2.resize(self._levels[-1], size, interpolation=cv2.INTER_AREA))

    def paste(
        self, backgrounds: np.ndarray, distortion: Distortion, rng: np.random.Generator, whole: bool
    ) -> np.ndarray:
        """(N, H, W) backgrounds, each with a random view of the object on it.

        The unturned object just fits, so corners may be cut off, unless `whole` shrinks the view to hold them.
        """
        count, height, width = backgrounds.shape
        views = self._views(count, distortion.angles, rng)
        low, high = np.tile(-self._half, (count, 1)), np.tile(self._half, (count, 1))
        if whole:
            corners = views @ (np.array([[-1, -1, 1], [-1, 1, 1], [1, -1, 1], [1, 1, 1]]) * (*self._half, 1)).T
            corners = corners[:, :2] / corners[:, 2:]
            low, high = np.minimum(low, corners.min(2)), np.maximum(high, corners.max(2))
        fine = _OVERSAMPLING * width, _OVERSAMPLING * height
        zooms = (fine / (high - low)).min(1, keepdims=True)
        level = self._levels[min(max(0, int(-math.log2(zooms.max()))), len(self._levels) - 1)]
        step = 2 * self._half / level.shape[1::-1]
        to_samples = _scaling(zooms, (np.array(fine) - 1 - zooms * (low + high)) / 2)
        warped = [
            cv2.warpPerspective(level, warp, fine)
            for warp in to_samples @ views @ _scaling(step, step / 2 - self._half)
        ]
        planes = shrunk(warped, width, height)
        weighted, opacity = planes[..., 0], planes[..., 1]
        offsets = rng.integers(-distortion.brightness, max(distortion.brightness, 1), (count, 1, 1)).astype(np.float32)
        weighted = np.minimum(np.maximum(weighted + offsets * opacity, 0), 255 * opacity)
        weighted = np.where(rng.random((count, 1, 1)) < distortion.inversion, 255 * opacity - weighted, weighted)
        return (weighted + (1 - opacity) * backgrounds + 0.5).astype(np.uint8)

    def _views(self, count: int, angles: tuple[float, float, float], rng: np.random.Generator) -> np.ndarray:
        """Homographies about the object's centre: each one rotation vector, seen from 2 to 4 widths away."""
        across, down, about, depth = rng.uniform(-1, 1, (4, count))
        x = across * angles[0]
        vectors = np.column_stack([x, down * np.maximum(0, angles[1] - abs(x)), about * angles[2]])
        views = np.array([cv2.Rodrigues(vector)[0] for vector in vectors])
        views[:, 2] /= (3 + depth[:, None]) * max(2 * self._half[0], self._half[1])  # a tall one must miss the camera
        views[:, :, 2] = 0, 0, 1
        return views


def shrunk(images: list[np.ndarray], width: int, height: int) -> np.ndarray:
    """Average down images whose sides are whole multiples of the size, all in one call."""
    column = cv2.resize(np.concatenate(images), (width, height * len(images)), interpolation=cv2.INTER_AREA)
    return column.reshape(len(images), height, *column.shape[1:])


def _scaling(scale: np.ndarray, shift: np.ndarray) -> np.ndarray:
    matrices = np.zeros((*shift.shape[:-1], 3, 3))
    matrices[..., [0, 1], [0, 1]], matrices[..., :2, 2], matrices[..., 2, 2] = scale, shift, 1
    return matrices
