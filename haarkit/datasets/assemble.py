"""From what a file says to a Dataset: one order, one rounding and one set of repairs for every format."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from haarkit.datasets.types import NO_BOXES, Dataset, Picture
from haarkit.runtime.errors import HaarkitError
from haarkit.runtime.images import image_header

Box = tuple[float, ...]  # x, y, width, height


class Mark(NamedTuple):
    box: Box
    label: str = ""
    ignored: bool = False
    shape: tuple[float, ...] = ()  # an ellipse's five numbers, or one angle


class Entry(NamedTuple):
    path: str
    marks: Sequence[Mark] = ()
    size: tuple[float, float] = (0, 0)  # of the image, if the annotations state it
    in_fractions: bool = False  # boxes are fractions of the image's width and height


def from_corners(left: float, top: float, right: float, bottom: float) -> Box:
    """In either order, since a box may be dragged from any corner."""
    return min(left, right), min(top, bottom), abs(right - left), abs(bottom - top)


def from_centre(x: float, y: float, width: float, height: float) -> Box:
    return x - width / 2, y - height / 2, width, height


@dataclass
class Repairs:
    """What was skipped or mended, to be told once for each kind."""

    cases: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, what: str, where: str) -> None:
        self.cases[what].append(where)

    def notes(self) -> tuple[str, ...]:
        return tuple(
            f"{what}: {len(places)} ({places[0]}{', ...' * (len(places) > 1)})." for what, places in self.cases.items()
        )


def assemble(
    source: object, format: str, entries: Iterable[Entry], repairs: Repairs | None = None, clip: bool = True
) -> Dataset:
    """Benchmarks whose protocol takes boxes as they are pass `clip=False`."""
    repairs = repairs or Repairs()
    marks: dict[str, list[Mark]] = defaultdict(list)
    for entry in entries:
        if (kept := fit_to_image(entry, repairs) if clip and entry.marks else entry.marks) is not None:
            marks[entry.path] += kept
    if not marks:
        raise HaarkitError(" ".join((f"{source}: it has no labelled images.", *repairs.notes())))
    pictures = tuple(picture(name, Path(path), marks[path]) for name, path in short_names(marks))
    return Dataset(str(source), format, pictures, notes=repairs.notes())


def short_names(paths: Iterable[str]) -> list[tuple[str, str]]:
    """Each path after its name below the folder that all share, so that no layout changes the names or their order."""
    ordered = sorted(path.replace(os.sep, "/") for path in paths) if os.sep != "/" else sorted(paths)
    cut = os.path.commonprefix(ordered).rfind("/") + 1  # noqa: RUF071  cut at a slash; commonpath is far slower
    return [(path[cut:], path) for path in ordered]


def picture(name: str, source: Path | np.ndarray, marks: Sequence[Mark]) -> Picture:
    if not marks:
        return Picture(name, source)
    ordered = sorted(marks)
    wanted, ignored = [mark for mark in ordered if not mark.ignored], [mark for mark in ordered if mark.ignored]
    shapes = np.array([mark.shape for mark in wanted]) if wanted and wanted[0].shape else None
    return Picture(
        name,
        source,
        _boxes(wanted),
        _labels(wanted),
        _boxes(ignored),
        ignored_labels=_labels(ignored),
        ellipses=shapes if shapes is not None and shapes.shape[1] == 5 else None,
        angles=shapes[:, 0] if shapes is not None and shapes.shape[1] == 1 else None,
    )


def _boxes(marks: list[Mark]) -> np.ndarray:
    """Rounded, and without -0, so that corners, centres and sizes all give the same bits."""
    return np.rint(np.array([mark.box for mark in marks]) * 1e6) / 1e6 + 0.0 if marks else NO_BOXES


def _labels(marks: list[Mark]) -> tuple[str, ...]:
    labels = tuple([mark.label for mark in marks])
    return labels if any(labels) else ()


def fit_to_image(entry: Entry, repairs: Repairs) -> list[Mark] | None:
    """An entry's marks in pixels of the image as it is shown, or None if they were drawn on another."""
    width, height, turn = image_header(entry.path)
    name, marks = entry.path.rpartition("/")[2], entry.marks
    if entry.in_fractions:
        marks = [mark._replace(box=_in_pixels(mark.box, width, height)) for mark in marks]
    elif min(entry.size) > 0 and entry.size != (width, height):
        if turn < 5 or entry.size != (height, width):
            sizes = f"{name} is {width}x{height}, not {entry.size[0]:g}x{entry.size[1]:g}"
            repairs.add("Images skipped because their labels were made for another size", sizes)
            return None
        if all(x + w <= height + 1 and y + h <= width + 1 for (x, y, w, h), *_ in marks):
            repairs.add("Images labelled without their EXIF rotation, whose boxes were turned with them", name)
            marks = [mark._replace(box=_turned(mark.box, turn, width, height)) for mark in marks]
    return clipped(marks, width, height, name, repairs)


def clipped(marks: Iterable[Mark], width: int, height: int, name: str, repairs: Repairs) -> list[Mark]:
    kept = []
    for mark in marks:
        x, y, w, h = mark.box
        if 0 <= x < x + w <= width and 0 <= y < y + h <= height:
            kept.append(mark)
            continue
        left, top, right, bottom = max(0.0, x), max(0.0, y), min(x + w, width), min(y + h, height)
        if right <= left or bottom <= top:
            repairs.add("Boxes skipped for having no area inside their image", name)
            continue
        if min(x, y, width - x - w, height - y - h) < -0.5:
            repairs.add("Boxes clipped to their image's edge", name)
        kept.append(mark._replace(box=(left, top, right - left, bottom - top)))
    return kept


def _in_pixels(box: Box, width: int, height: int) -> Box:
    """A corner very near a whole or half pixel was on it before the fractions were rounded."""
    x, y, w, h = box
    corners = x * width, y * height, (x + w) * width, (y + h) * height
    left, top, right, bottom = (near if abs((near := round(2 * at) / 2) - at) < 0.05 else at for at in corners)
    return left, top, right - left, bottom - top


def _turned(box: Box, turn: int, width: int, height: int) -> Box:
    """From the stored pixels to the shown ones, for the EXIF orientations (5 to 8) that swap the sides."""
    y, x, h, w = box
    return width - x - w if turn in (6, 7) else x, height - y - h if turn in (7, 8) else y, w, h
