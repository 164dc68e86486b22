"""The labelled objects, each cut out once with some of its surroundings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import cv2
import numpy as np

from haarkit.datasets import Picture
from haarkit.runtime.images import image_size
from haarkit.runtime.threads import parallel_map, spans

_WINDOW_PIXELS = 24 * 24
_LEAST_WINDOW_PIXELS = 16 * 16
_LEAST_SIDE = 8
_SURROUNDINGS = 0.35  # of a box's size, kept on each side
_MOST_DETAIL = 3.0  # pixels kept for each of the window's, along a side
_MEMORY = 300e6


@dataclass(frozen=True)
class Objects:
    pixels: np.ndarray  # every cut-out, end to end
    shapes: np.ndarray  # (N, 3) int64: where each starts, its height and its width
    boxes: np.ndarray  # (N, 4): the object's centre and size in its cut-out
    pictures: np.ndarray  # (N,) which picture each came from
    places: np.ndarray  # (N,) and which of its boxes it is

    def __len__(self) -> int:
        return len(self.shapes)

    def __getitem__(self, chosen: Any) -> Self:
        return replace(
            self,
            shapes=self.shapes[chosen],
            boxes=self.boxes[chosen],
            pictures=self.pictures[chosen],
            places=self.places[chosen],
        )


def choose_window(pictures: Sequence[Picture], most_pixels: float = np.inf) -> tuple[int, int]:
    """The boxes' usual shape, small enough for nine in ten of them to be found."""
    crops = [picture.source for picture in pictures if picture.is_crop]
    sizes = [
        crop.shape[1::-1] if isinstance(crop, np.ndarray) else image_size(crop)
        for crop in crops[:: len(crops) // 200 + 1]
    ]
    widths, heights = np.concatenate([np.reshape(sizes, (-1, 2)), *(picture.boxes[:, 2:] for picture in pictures)]).T
    pixels = np.clip(np.quantile(widths * heights, 0.1), _LEAST_WINDOW_PIXELS, min(_WINDOW_PIXELS, most_pixels))
    aspect = np.clip(np.median(widths / heights), 1 / 16, 16)
    short = max(_LEAST_SIDE, round(np.sqrt(pixels * min(aspect, 1 / aspect))))
    return (round(short * aspect), short) if aspect >= 1 else (short, round(short / aspect))


def cut_objects(pictures: Sequence[Picture], window: tuple[int, int]) -> Objects:
    count = sum(picture.is_crop + len(picture.boxes) for picture in pictures)
    room = _MEMORY / (count * window[0] * window[1] * (1 + 2 * _SURROUNDINGS) ** 2)
    detail = float(np.clip(np.sqrt(room), 1, _MOST_DETAIL))

    def cut(some: slice) -> list[tuple[np.ndarray, np.ndarray, int, int]]:
        found = []
        for number in range(some.start, some.stop):
            picture = pictures[number]
            if picture.is_crop or len(picture.boxes):
                image = picture.read()
                boxes = [(0, 0, *image.shape[::-1])] if picture.is_crop else _reshaped(picture.boxes, window)
                found += [(*_cut_out(image, box, window, detail), number, place) for place, box in enumerate(boxes)]
        return found

    tiles, boxes, numbers, places = zip(
        *(one for part in parallel_map(cut, spans(len(pictures), 16)) for one in part), strict=True
    )
    sizes = np.array([tile.shape for tile in tiles], np.int64)
    shapes = np.column_stack([sizes.prod(1).cumsum() - sizes.prod(1), sizes])
    return Objects(
        np.concatenate([tile.ravel() for tile in tiles]), shapes, np.array(boxes), np.array(numbers), np.array(places)
    )


def _reshaped(boxes: np.ndarray, window: tuple[int, int]) -> np.ndarray:
    """Boxes of the window's shape with the same centres and areas: the best that a detector could return."""
    sizes = np.sqrt(boxes[:, 2:].prod(1, keepdims=True) / (window[0] * window[1])) * window
    return np.hstack([boxes[:, :2] + (boxes[:, 2:] - sizes) / 2, sizes])


def _cut_out(image: np.ndarray, box: Any, window: tuple[int, int], detail: float) -> tuple[np.ndarray, Any]:
    x, y, w, h = map(float, box)
    left = min(max(0, int(x - _SURROUNDINGS * w)), image.shape[1] - 1)
    top = min(max(0, int(y - _SURROUNDINGS * h)), image.shape[0] - 1)
    right, bottom = int(x + (1 + _SURROUNDINGS) * w) + 1, int(y + (1 + _SURROUNDINGS) * h) + 1
    tile = image[top : max(bottom, top + 1), left : max(right, left + 1)]
    across = down = 1.0
    if (shrink := detail * max(window[0] / w, window[1] / h)) < 1:
        size = max(1, round(tile.shape[1] * shrink)), max(1, round(tile.shape[0] * shrink))
        across, down = size[0] / tile.shape[1], size[1] / tile.shape[0]
        tile = cv2.resize(tile, size, interpolation=cv2.INTER_LINEAR_EXACT)  # unsmoothed, as the detector shrinks
    return tile.copy(), ((x + w / 2 - left) * across, (y + h / 2 - top) * down, w * across, h * down)
