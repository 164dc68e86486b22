"""What a detector returns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

FLAT, SKIPPED = -1, -2


@dataclass(frozen=True, eq=False)
class Detections:
    boxes: np.ndarray  # int32 (N, 4): x, y, width, height
    scores: np.ndarray  # float64 (N,): the last stage's sum; of a group, its best
    neighbors: np.ndarray  # int32 (N,): the raw windows in each group
    views: np.ndarray | None = None  # str (N,): the view that found each, if the model has views
    angles: np.ndarray | None = None  # float64 (N,): and its rotation, in degrees clockwise

    @classmethod
    def from_boxes(cls, boxes: Any, scores: Any = None) -> Self:
        boxes = np.array(boxes, np.int32).reshape(-1, 4)
        scores = np.zeros(len(boxes)) if scores is None else np.array(scores, np.float64).reshape(len(boxes))
        return cls(boxes, scores, np.ones(len(boxes), np.int32))

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, chosen: Any) -> Self:
        """Those picked by a mask, a slice, an index or a list of them."""
        chosen = [chosen] if isinstance(chosen, int | np.integer) else chosen
        return type(self)(*[None if column is None else column[chosen] for column in vars(self).values()])  # type: ignore[arg-type]

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*(None if column[0] is None else np.concatenate(column) for column in columns))  # type: ignore[arg-type]

    def clipped(self, shape: tuple[int, ...]) -> Self:
        """Cut to an image of this shape, which a rounded box can overhang at the right and the bottom."""
        if not len(self):
            return self
        boxes = self.boxes.copy()
        np.minimum(boxes[:, 2:], (shape[1], shape[0]) - boxes[:, :2], out=boxes[:, 2:])
        return replace(self, boxes=boxes)


@dataclass(frozen=True, eq=False)
class Trace:
    """How far each window of a scan got."""

    boxes: np.ndarray  # int32 (N, 4), by scale, then row, then column
    passed: np.ndarray  # int32 (N,): stages passed; FLAT, or SKIPPED after a neighbour failed stage 0
