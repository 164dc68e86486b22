"""Badly framed objects, made from crops, as negatives.

Mining finds these by itself in labelled photos. Without them a cascade accepts windows far too large, or half on the
object, and cv2 averages those into its box.
"""

import numpy as np

from haarkit.training.augment import Distortion, draw_looks, render
from haarkit.training.objects import Objects

_TOO_LARGE = (1.3, 1.85)  # the window, in sizes of the object
_OFF_CENTRE = (0.25, 0.55)  # in sizes of the window


def near_misses(
    objects: Objects, most: Distortion, surroundings: np.ndarray, generator: np.random.Generator
) -> np.ndarray:
    """One patch for each of `surroundings`, which show wherever the window leaves the crop."""
    count, height, width = surroundings.shape
    objects, looks = objects[generator.integers(len(objects), size=count)], draw_looks(count, most, generator)
    is_shifted, axis = generator.random(count) < 0.4, generator.integers(2, size=count)
    zoom = np.where(is_shifted, 1, generator.uniform(*_TOO_LARGE, count))
    shift = generator.uniform(*_OFF_CENTRE, count) * generator.choice([-1, 1], count)
    inside = []
    for index, (offset, size, side) in enumerate([("x", "wide", width), ("y", "high", height)]):
        slack = generator.uniform(-0.5, 0.5, count) * (1 - 1 / zoom)
        looks[offset] = side * np.where(is_shifted, shift * (axis == index), slack)
        looks[size] *= zoom
        places = np.arange(side) - (side - 1) / 2 + looks[offset][:, None]
        inside.append((side / 2 / abs(looks[size])[:, None] - abs(places) + 0.5).clip(0, 1))
    patches, cover = render(objects, looks, (width, height)), inside[0][:, None, :] * inside[1][:, :, None]
    moments = [
        (some.mean((1, 2), keepdims=True), some.std((1, 2), keepdims=True) + 1) for some in (surroundings, patches)
    ]
    lit_alike = (surroundings - moments[0][0]) / moments[0][1] * moments[1][1] + moments[1][0]
    return (cover * patches + (1 - cover) * lit_alike).clip(0, 255).astype(np.uint8)
