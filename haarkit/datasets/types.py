"""What every annotation format is read into: pictures with boxes."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from haarkit.runtime.images import as_colour, as_grey, read_image


def _no_boxes() -> np.ndarray:
    return np.zeros((0, 4))


@dataclass(frozen=True, eq=False)
class Picture:
    """An image and where the wanted objects are in it. Pixels are read on demand and never kept."""

    name: str  # for messages and reports
    source: Path | np.ndarray
    boxes: np.ndarray = field(default_factory=_no_boxes)  # (N, 4) float64 x, y, width, height
    labels: tuple[str, ...] = ()  # one a box, where the format has classes
    ignored: np.ndarray = field(
        default_factory=_no_boxes
    )  # difficult objects and crowds: neither object nor background
    is_crop: bool = False  # the whole image is one object; `boxes` is empty, as its size is unknown until it is read

    def read(self, colour: bool = False) -> np.ndarray:
        """uint8 pixels: (H, W) grey, or (H, W, 3) BGR."""
        if isinstance(self.source, Path):
            return read_image(self.source, colour)
        return as_colour(self.source) if colour else as_grey(self.source)


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str  # where it came from, for messages
    format: str
    pictures: tuple[Picture, ...]
    split: str | None = None
    notes: tuple[str, ...] = ()  # what was skipped or repaired, as sentences for the user
