"""haarkit.Detector."""

from typing import Any

import numpy as np

from haarkit.detection.grouping import group
from haarkit.detection.pyramid import boxes_of, count_windows, make_search
from haarkit.detection.results import Detections, Trace
from haarkit.detection.scanner import Scanner
from haarkit.model import Cascade
from haarkit.runtime.files import PathLike
from haarkit.runtime.images import as_grey
from haarkit.runtime.threads import limit_threads

Size = tuple[int, int] | None


class Detector:
    """Finds the boxes that cv2.CascadeClassifier finds, each with a score. Safe to share between threads."""

    def __init__(self, model: Cascade | PathLike, threads: int | None = None) -> None:
        if not isinstance(model, Cascade):
            from haarkit.formats import load
            from haarkit.formats.stock import find_model

            model = load(find_model(model))
        self.cascade, self.threads = model, threads
        self._scanner = Scanner(model)

    def detect(
        self,
        image: Any,
        scale_factor: float = 1.1,
        min_neighbors: int = 3,
        min_size: Size = None,
        max_size: Size = None,
    ) -> Detections:
        """The objects in an image, as `detectMultiScale` gives them for the same arguments."""
        grey = as_grey(image)
        return group(self.scan(grey, scale_factor, min_size, max_size), min_neighbors).clipped(grey.shape)

    def scan(self, image: Any, scale_factor: float = 1.1, min_size: Size = None, max_size: Size = None) -> Detections:
        """Every window that the cascade accepts, neither grouped nor clipped."""
        grey = as_grey(image)
        bands = self._scanner.plan(grey.shape, make_search(scale_factor, min_size, max_size))
        hits = self._run(grey, bands)
        if len(hits) > 1 and not self.cascade.stages.is_chain:
            hits = hits[np.unique(hits["window"], return_index=True)[1]]  # the first path that accepts a window counts
        boxes = boxes_of(bands, hits["window"].copy(), *self.cascade.window)
        return Detections(boxes, hits["score"].copy(), np.ones(len(hits), np.int32))

    def trace(self, image: Any, scale_factor: float = 1.1, min_size: Size = None, max_size: Size = None) -> Trace:
        """How many stages each window passes."""
        grey = as_grey(image)
        bands = self._scanner.plan(grey.shape, make_search(scale_factor, min_size, max_size))
        passed = np.zeros(count_windows(bands), np.int32)
        self._run(grey, bands, passed)
        return Trace(boxes_of(bands, np.arange(len(passed)), *self.cascade.window), passed)

    def count_windows(
        self, shape: tuple[int, ...], scale_factor: float = 1.1, min_size: Size = None, max_size: Size = None
    ) -> int:
        """How many windows a scan of an image of this shape covers."""
        return count_windows(self._scanner.plan(shape, make_search(scale_factor, min_size, max_size)))

    def _run(self, grey: np.ndarray, *arguments: np.ndarray) -> np.ndarray:
        grey = np.ascontiguousarray(grey).view()
        grey.flags.writeable = False  # so that one kernel serves read-only images too
        if self.threads is None:
            return self._scanner.run(grey, *arguments)
        with limit_threads(self.threads):
            return self._scanner.run(grey, *arguments)
