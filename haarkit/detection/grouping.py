"""cv2.groupRectangles, without comparing all pairs."""

from typing import Any

import numpy as np

from haarkit.detection.results import Detections
from haarkit.runtime.kernels import inline, kernel

_FEW = 64  # up to this many boxes, sorting them costs more than it saves


def group(found: Detections, min_neighbors: int, eps: float = 0.2) -> Detections:
    """Merge similar boxes, and keep the groups with more than `min_neighbors` of them. 0 or less merges nothing."""
    if min_neighbors <= 0 or not len(found):
        return found
    boxes = np.ascontiguousarray(found.boxes)
    means, scores, sizes = _average(boxes, found.scores, clusters(boxes, eps), int(min_neighbors))
    groups = Detections(means, scores, sizes)
    return groups[_are_free(means, sizes, np.lexsort(means.T[:2]), float(eps))] if len(means) > 1 else groups


def clusters(boxes: np.ndarray, eps: float = 0.2) -> np.ndarray:
    """For each box, the first box of its group."""
    order = np.arange(len(boxes)) if len(boxes) <= _FEW else np.lexsort(boxes.T)  # by height, width, y, x
    return _link(boxes, order, float(eps))


@inline
def _root(parents: np.ndarray, i: int) -> int:
    while parents[i] != i:
        parents[i] = parents[parents[i]]
        i = parents[i]
    return i


@inline
def _join(parents: np.ndarray, i: int, j: int) -> None:
    a, b = _root(parents, i), _root(parents, j)
    parents[max(a, b)] = min(a, b)


@inline
def _near(start: int, length: int, other_length: int, slack: int) -> tuple[int, int]:
    """The range in which another box must start, for both of its edges to be within `slack` of this one's."""
    return start + max(0, length - other_length) - slack, start + min(0, length - other_length) + slack


@inline
def _is_before(boxes: np.ndarray, i: int, y: int, x: int) -> bool:
    return boxes[i, 1] < y or (boxes[i, 1] == y and boxes[i, 0] < x)


@inline
def _first_from(boxes: np.ndarray, order: np.ndarray, low: int, high: int, y: int, x: int) -> int:
    """Search boxes that are sorted by y, then x. The answer is usually near `low`, so the steps start small."""
    step = 1
    while low + step <= high and _is_before(boxes, order[low + step - 1], y, x):
        low, step = low + step, 2 * step
    high = min(high, low + step - 1)
    while low < high:
        middle = (low + high) >> 1
        if _is_before(boxes, order[middle], y, x):
            low = middle + 1
        else:
            high = middle
    return low


@inline
def _link_runs(boxes: Any, order: Any, parents: Any, joined: Any, ones: range, others: range, slack: int) -> None:
    """Link each of one sorted run of equal-sized boxes to those of another that are within `slack` on every edge."""
    other_w, other_h = boxes[order[others.start], 2], boxes[order[others.start], 3]
    k, first = ones.start, others.start
    while k < ones.stop:
        i, chain_end = order[k], joined[k]
        left, right = _near(boxes[i, 0], boxes[i, 2], other_w, slack)
        top, bottom = _near(boxes[i, 1], boxes[i, 3], other_h, slack)
        k, reach = k + 1, right - left + 1
        while k < chain_end and boxes[order[k], 0] - boxes[order[k - 1], 0] <= reach:  # one search serves them all
            k, right = k + 1, right + boxes[order[k], 0] - boxes[order[k - 1], 0]
        m = first = _first_from(boxes, order, first, others.stop, top, left)
        while m < others.stop and boxes[order[m], 1] <= bottom:
            x, y = boxes[order[m], 0], boxes[order[m], 1]
            if left <= x <= right:
                _join(parents, i, order[m])
                m = joined[m]
            else:
                m = _first_from(boxes, order, m, others.stop, y + (x > right), left)


@kernel
def _link(boxes: np.ndarray, order: np.ndarray, eps: float) -> np.ndarray:
    count = len(boxes)
    parents, joined, starts, runs = np.arange(count), np.empty(count, np.int64), np.empty(count + 1, np.int64), 0
    for k in range(count):
        i, before = order[k], order[max(k - 1, 0)]
        rising = boxes[i, 1] > boxes[before, 1] or (boxes[i, 1] == boxes[before, 1] and boxes[i, 0] >= boxes[before, 0])
        if k == 0 or boxes[i, 2] != boxes[before, 2] or boxes[i, 3] != boxes[before, 3] or not rising:
            starts[runs] = k
            runs += 1
    starts[runs] = count
    # A chain of linked boxes in one row acts as one, so a search that meets it may jump to its end.
    for run in range(runs):
        for k in range(starts[run + 1] - 1, starts[run] - 1, -1):
            i, after = order[k], order[min(k + 1, count - 1)]
            joined[k] = k + 1
            close = boxes[after, 0] - boxes[i, 0] <= eps * (float(boxes[i, 2]) + boxes[i, 3]) * 0.5
            if k + 1 < starts[run + 1] and boxes[after, 1] == boxes[i, 1] and close:
                _join(parents, i, after)
                joined[k] = joined[k + 1]
    for a in range(runs):
        w, h = np.int64(boxes[order[starts[a]], 2]), np.int64(boxes[order[starts[a]], 3])
        for b in range(a, runs):
            other_w, other_h = boxes[order[starts[b]], 2], boxes[order[starts[b]], 3]
            if count > _FEW and other_h - h > eps * (w + h):
                break  # they are sorted by height, so the rest are too tall as well
            slack = int(np.floor(eps * (min(w, other_w) + min(h, other_h)) * 0.5))
            if max(abs(w - other_w), abs(h - other_h)) <= 2 * slack:
                ones, others = range(starts[a], starts[a + 1]), range(starts[b], starts[b + 1])
                _link_runs(boxes, order, parents, joined, ones, others, slack)
    for i in range(count):
        parents[i] = _root(parents, i)
    return parents


@kernel
def _average(boxes: np.ndarray, scores: np.ndarray, roots: np.ndarray, least: int) -> tuple[np.ndarray, ...]:
    """The mean box, best score and size of each group that has more than `least` boxes."""
    totals, sizes = np.zeros((len(boxes), 4), np.int32), np.zeros(len(boxes), np.int32)
    best = np.empty(len(boxes))
    for i in range(len(boxes)):
        root = roots[i]
        for side in range(4):
            totals[root, side] += boxes[i, side]
        best[root] = scores[i] if root == i else max(best[root], scores[i])
        sizes[root] += 1
    count = 0
    for root in range(len(boxes)):
        if sizes[root] > least:
            share = np.float32(1) / np.float32(sizes[root])
            for side in range(4):
                totals[count, side] = np.rint(np.float32(totals[root, side]) * share)
            best[count], sizes[count] = best[root], sizes[root]
            count += 1
    return totals[:count], best[:count], sizes[:count]


@kernel
def _are_free(means: np.ndarray, sizes: np.ndarray, order: np.ndarray, eps: float) -> np.ndarray:
    """Which groups lie inside no stronger one, give or take a margin."""
    count, overhang = len(means), 0
    free = np.empty(count, np.bool_)
    for i in range(count):
        free[i], overhang = True, max(overhang, -means[i, 2], -means[i, 3])  # cv2 takes negative sizes too
    for outer in range(count):
        x, y, w, h = means[outer, 0], means[outer, 1], means[outer, 2], means[outer, 3]
        across, down = int(np.rint(w * eps)), int(np.rint(h * eps))
        left, top, right, bottom = x - across, y - down, x + w + across, y + h + down
        m = _first_from(means, order, 0, count, top, left)
        while m < count and means[order[m], 1] <= bottom + overhang:
            i = order[m]
            if left <= means[i, 0] <= right + overhang:
                is_inside = means[i, 0] + means[i, 2] <= right and means[i, 1] + means[i, 3] <= bottom
                free[i] &= not (is_inside and i != outer and (sizes[outer] > max(3, sizes[i]) or sizes[i] < 3))
                m += 1
            else:
                m = _first_from(means, order, m, count, means[i, 1] + (means[i, 0] >= left), left)
    return free
