"""Arguments as cv2's bindings take them: None is the default, and neither a float nor a bool is an integer."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np


def integer(name: str, value: Any, default: int = 0) -> int:
    if value is None:
        return default
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)) or not -(2**31) <= value < 2**31:
        raise TypeError(f"Argument '{name}' is required to be a 32-bit integer, not {value!r}")
    return int(value)


def real(name: str, value: Any, default: float) -> float:
    if value is None:
        return default
    if isinstance(value, bool) or not isinstance(value, (float, int, np.floating, np.integer)):
        raise TypeError(f"Argument '{name}' is required to be a number, not {value!r}")
    return float(value)


def size(name: str, value: Any) -> tuple[int, int] | None:
    if value is None:
        return None
    try:
        width, height = value
        return integer(name, width), integer(name, height)
    except (TypeError, ValueError):
        raise TypeError(f"Can't parse '{name}': it must be two integers, width and height, not {value!r}") from None


def file_name(name: str, value: Any) -> str:
    if not isinstance(value, str | bytes | os.PathLike | None):
        raise TypeError(f"Expected '{name}' to be a str or path-like object")
    return os.fsdecode(value or "")


def pixels(image: Any) -> np.ndarray | None:
    """The image as an array, or None if there is nothing in it to scan."""
    if type(image).__name__ == "UMat":
        image = image.get()
    if image is None:
        return None
    if not isinstance(image, np.ndarray):
        raise TypeError(f"the image is a {type(image).__name__}, not a numpy array; haarkit.Detector takes PIL images")
    if image.dtype != np.uint8:
        raise TypeError(f"the image is {image.dtype}, not uint8 (CV_8U); haarkit.Detector takes other depths")
    if image.ndim not in (2, 3) or not image.size:
        return None
    if image.ndim == 3 and image.shape[2] not in (1, 3, 4):
        raise TypeError(f"Invalid number of channels in input image: {image.shape[2]}; it must be grey, BGR or BGRA")
    return image


def rectangles(name: str, value: Sequence[Any] | np.ndarray | None) -> np.ndarray:
    """int32 (N, 4)."""
    if value is None or not len(value):
        return np.zeros((0, 4), np.int32)
    try:
        boxes = np.asarray(value)
        if boxes.shape[1:] == (4,) and boxes.dtype.kind in "iu" and boxes.min() >= -(2**31) and boxes.max() < 2**31:
            return boxes.astype(np.int32)
    except ValueError:
        pass
    raise TypeError(f"Can't parse '{name}': each item must be four 32-bit integers, x, y, width and height")
