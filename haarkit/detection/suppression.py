"""Merging windows by score, for models that cv2 cannot run: channel features, and several views."""

from dataclasses import replace

import numpy as np

from haarkit.detection.grouping import group
from haarkit.detection.results import Detections
from haarkit.runtime.kernels import kernel

_SAME_OBJECT = 0.65  # of the smaller box, lying inside the larger
_SAME_OBJECT_IN_ANOTHER_VIEW = 0.5  # views frame an object less alike


def suppress(found: Detections, min_neighbors: int, share: float = _SAME_OBJECT) -> Detections:
    """Best first, each box absorbs those that overlap it, and stays if they come to over `min_neighbors` windows."""
    found = found[np.argsort(-found.scores, kind="stable")]
    counts = _absorb(found.boxes, found.neighbors, share)
    return replace(found, neighbors=counts)[counts > min_neighbors]


def merge_views(found: Detections, min_neighbors: int) -> Detections:
    """Group each view's windows as cv2 would, then let the best view keep each object."""
    if not len(found):
        return found
    assert found.views is not None and found.angles is not None
    groups = []
    for name, first in zip(*np.unique(found.views, return_index=True), strict=True):
        some = group(found[found.views == name], min_neighbors)
        groups.append(replace(some, views=np.full(len(some), name), angles=np.full(len(some), found.angles[first])))
    return suppress(Detections.join(groups), min_neighbors, _SAME_OBJECT_IN_ANOTHER_VIEW)


@kernel
def _absorb(boxes: np.ndarray, neighbors: np.ndarray, share: float) -> np.ndarray:
    """Each box's count of windows: 0 if an earlier one absorbed it."""
    counts, kept, size = np.zeros(len(boxes), np.int32), np.empty(len(boxes), np.int64), 0
    for i in range(len(boxes)):
        x, y, w, h = boxes[i]
        owner = i
        for j in kept[:size]:
            left, top, width, height = boxes[j]
            across, down = min(x + w, left + width) - max(x, left), min(y + h, top + height) - max(y, top)
            if across > 0 and float(across) * down > share * min(float(w) * h, float(width) * height):
                owner = j
                break
        counts[owner] += neighbors[i]
        kept[size] = i
        size += owner == i
    return counts
