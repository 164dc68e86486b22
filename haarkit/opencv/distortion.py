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
        self, background: np.ndarray, distortion: Distortion, rng: np.random.Generator, whole: bool
    ) -> np.ndarray:
        """The background with a random view of the object on it.

        The unturned object just fits, so corners may be cut off, unless `whole` shrinks the view to hold them.
        """
        height, width = background.shape
        view = self._view(distortion.angles, rng)
        low, high = -self._half, self._half
        if whole:
            corners = cv2.perspectiveTransform(np.array([[low, high, (low[0], high[1]), (high[0], low[1])]]), view)[0]
            low, high = np.minimum(low, corners.min(0)), np.maximum(high, corners.max(0))
        zoom = _OVERSAMPLING * min(width / (high[0] - low[0]), height / (high[1] - low[1]))
        level = self._levels[min(max(0, int(-math.log2(zoom))), len(self._levels) - 1)]
        fine = _OVERSAMPLING * width, _OVERSAMPLING * height
        step = 2 * self._half / level.shape[1::-1]
        from_level = _scaling(step, step / 2 - self._half)
        to_sample = _scaling((zoom, zoom), (np.array(fine) - 1 - zoom * (low + high)) / 2)
        warped = cv2.warpPerspective(level, to_sample @ view @ from_level, fine)
        weighted, opacity = cv2.split(cv2.resize(warped, (width, height), interpolation=cv2.INTER_AREA))
        offset = int(rng.integers(-distortion.brightness, max(distortion.brightness, 1)))
        weighted = np.minimum(np.maximum(weighted + offset * opacity, 0), 255 * opacity)
        if rng.random() < distortion.inversion:
            weighted = 255 * opacity - weighted
        return cv2.convertScaleAbs(weighted + (1 - opacity) * background)

    def _view(self, angles: tuple[float, float, float], rng: np.random.Generator) -> np.ndarray:
        """A homography about the object's centre: one rotation vector, seen from 2 to 4 widths away."""
        across, down, about, depth = rng.uniform(-1, 1, 4).tolist()
        x = across * angles[0]
        vector = np.array([x, down * max(0, angles[1] - abs(x)), about * angles[2]])
        view = cv2.Rodrigues(vector)[0]
        distance = (3 + depth) * max(2 * self._half[0], self._half[1])  # a tall object must not reach the camera
        view[2] /= distance
        view[:, 2] = 0, 0, 1
        return view


def _scaling(scale: np.ndarray | tuple[float, float], shift: np.ndarray) -> np.ndarray:
    return np.array([[scale[0], 0, shift[0]], [0, scale[1], shift[1]], [0, 0, 1]])
