"""How many objects and background windows survive each stage, and what that costs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from haarkit.detection import Trace
from haarkit.evaluation.rules import Rule
from haarkit.evaluation.scenes import Scene
from haarkit.model import Cascade
from haarkit.runtime.kernels import kernel

_NEAR = 0.1  # a window that overlaps an object or an ignored region this much is not background


class Depths(NamedTuple):
    """Counts by the number of stages passed, from 0."""

    objects: np.ndarray  # by each one's furthest window that would be a hit
    background: np.ndarray
    evaluated: np.ndarray  # all windows but the flat and the skipped
    windows: int


@dataclass(frozen=True, eq=False)
class Funnel:
    images: int
    objects: int
    background_windows: int
    features: np.ndarray  # in each stage
    objects_left: np.ndarray  # shares, after each stage
    background_left: np.ndarray
    features_a_window: np.ndarray  # evaluated up to the end of each stage, as a mean over all windows


def features_by_depth(cascade: Cascade) -> np.ndarray:
    """The features in each stage. In a tree of stages, those at one depth count together."""
    stages = cascade.stages
    depths = np.arange(len(stages)) if stages.is_chain else [len(stages.path(s)) - 1 for s in range(len(stages))]
    return np.bincount(depths, np.diff(cascade.trees.starts[stages.starts])).astype(int)


def count_depths(traces: Iterable[Trace], scene: Scene, rule: Rule, stages: int) -> Depths:
    truth, windows = scene.truth, 0
    regions = np.concatenate([truth.boxes, truth.ignored]) + scene.shift
    furthest, counts = np.zeros(len(truth.boxes), int), np.zeros((2, stages + 1), np.int64)
    for trace in traces:
        owners = _sort_out(trace.boxes, trace.passed, regions, counts)
        near = np.flatnonzero(owners >= 0)
        near = near[owners[near] < len(furthest)]
        near = near[rule.fit(trace.boxes[near] - scene.shift, truth, owners[near]) >= 0]
        np.maximum.at(furthest, owners[near], trace.passed[near])
        windows += len(owners)
    return Depths(np.bincount(furthest, minlength=stages + 1), counts[0] * (not truth.is_crop), counts[1], windows)


@kernel
def _sort_out(boxes: np.ndarray, passed: np.ndarray, regions: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Count background and evaluated windows. Gives the nearest region of each window that passed a stage."""
    owners, in_row, active = np.empty(len(boxes), np.int32), np.empty(len(regions), np.int64), 0
    for i in range(len(boxes)):
        x, y, w, h = float(boxes[i, 0]), float(boxes[i, 1]), float(boxes[i, 2]), float(boxes[i, 3])
        if i == 0 or y != boxes[i - 1, 1] or w != boxes[i - 1, 2] or h != boxes[i - 1, 3]:
            active = 0
            for j in range(len(regions)):
                down = min(y + h, regions[j, 1] + regions[j, 3]) - max(y, regions[j, 1])
                if down * min(w, regions[j, 2]) > _NEAR * max(w * h, regions[j, 2] * regions[j, 3]):
                    in_row[active] = j
                    active += 1
        owner, best = -1, _NEAR
        for k in range(active):
            j = in_row[k]
            across = min(x + w, regions[j, 0] + regions[j, 2]) - max(x, regions[j, 0])
            if across > 0:
                both = across * (min(y + h, regions[j, 1] + regions[j, 3]) - max(y, regions[j, 1]))
                share = both / (w * h + regions[j, 2] * regions[j, 3] - both)
                if share > best:
                    owner, best = j, share
        depth = max(passed[i], 0)
        counts[0, depth] += owner < 0
        counts[1, depth] += passed[i] >= 0
        owners[i] = owner if depth else -1
    return owners


def make_funnel(cascade: Cascade, depths: Sequence[Depths]) -> Funnel:
    objects, background, evaluated = (
        np.sum(column, 0)[::-1].cumsum()[::-1] for column in [*zip(*depths, strict=True)][:3]
    )
    features, windows = features_by_depth(cascade), sum(each.windows for each in depths)
    return Funnel(
        len(depths),
        int(objects[0]),
        int(background[0]),
        features,
        objects[1:] / max(objects[0], 1),
        background[1:] / max(background[0], 1),
        np.cumsum(features * evaluated[:-1]) / max(windows, 1),
    )
