"""The scan: a group of neighbouring windows goes through the cascade as one vector, until none of them is left."""

from typing import Any, NamedTuple

import numpy as np

from haarkit.detection.program import Program
from haarkit.detection.results import FLAT, SKIPPED
from haarkit.detection.tiles import TILE_HEIGHT, TILE_WIDTH, Canvas, Tile, fill
from haarkit.features.families import goes_left, prepare
from haarkit.model import Cascade
from haarkit.runtime.kernels import inline, kernel
from haarkit.runtime.memory import aligned_zeros
from haarkit.runtime.vectors import LANES, bits, convert, load, lowest_bit, splat, store, where

# Twice as many would straddle two cache lines in every load, which costs double, and would die later.
GROUP = 16
HIT = np.dtype([("window", "i8"), ("score", "f8"), ("stage", "i8")])
_EVEN_BITS = 0x5555555555555555


class Scratch(NamedTuple):
    alive: np.ndarray  # for each stage, a bit for each window that passed it
    sums: np.ndarray  # and those windows' sums
    reach: np.ndarray  # masks of the windows that reach each branch of a tree; the first is all of them
    skips: np.ndarray  # for each row of a band, whether its next window is skipped


def make_reach(cascade: Cascade) -> np.ndarray:
    reach = aligned_zeros((1 + 2 * int(cascade.trees.sizes.max())) * LANES, np.uint8)
    reach[:LANES] = 1
    return reach


def make_scratch(cascade: Cascade) -> Scratch:
    stages = len(cascade.stages)
    sums = aligned_zeros(stages * GROUP, np.float64)
    return Scratch(np.zeros(stages, np.int64), sums, make_reach(cascade), np.zeros(TILE_HEIGHT, np.int64))


@inline
def add_stage(total: Any, tables: Any, at: int, prepared: Any, nodes: np.ndarray, stage: Any, reach: np.ndarray) -> Any:
    """`total` plus a stage's trees, for the windows from `at`."""
    total = total + stage.base
    for i in range(stage.first, stage.branching):
        node = nodes[i]
        total = where(goes_left(tables, at, node, prepared), total + node.gain, total)
    for i in range(stage.branching, stage.end):
        node = nodes[i]
        here = load(reach, node.entry * LANES, prepared) != 0
        left = here & goes_left(tables, at, node, prepared)
        store(reach, node.exit * LANES, left)
        store(reach, (node.exit + 1) * LANES, here ^ left)
        total = where(left, total + node.gain, total)
    return total


@inline
def _skipped(rejected: int, skip_first: int) -> int:
    """cv2 skips the window after one that stage 0 rejects: in a run of rejections, every second one counts.

    Adding a run's first bit clears the run, which tells runs that start on odd bits from the others.
    Bit GROUP of the result is the next vector's `skip_first`.
    """
    rejected &= ~skip_first
    followers = rejected << 1 | skip_first
    odd_starts = rejected & ~_EVEN_BITS & ~followers
    return (_EVEN_BITS ^ (odd_starts + rejected) << 1) & followers


@inline
def _mark(passed: np.ndarray, first: int, lanes: int, value: int) -> None:
    while lanes:
        window = first + lowest_bit(lanes)
        passed[window] = value if value < 0 else max(value, passed[window])
        lanes &= lanes - 1


@inline
def _judge(
    tables: Any, program: Program, scratch: Scratch, at: int, row: int, present: int, first: int,
    hits: np.ndarray, count: int, passed: np.ndarray,
) -> int:  # fmt: skip
    """Run the windows from `at`, numbered from `first`. Adds those accepted to `count` hits and returns the count."""
    zero = splat(0.0, GROUP)
    prepared, usable = prepare(tables, at, convert(zero, np.float32))
    candidates = present & bits(usable)
    if len(passed):
        _mark(passed, first, present & ~candidates, FLAT)
    if candidates == 0:
        if len(passed):
            _mark(passed, first, scratch.skips[row], SKIPPED)
        scratch.skips[row] = 0
        return count
    index = 0
    while index >= 0:
        stage = program.stages[np.uint64(index)]
        total = load(scratch.sums, stage.parent * GROUP, GROUP) if stage.carries else zero
        total = add_stage(total, tables, at, prepared, program.nodes, stage, scratch.reach)
        alive = (scratch.alive[np.uint64(stage.parent)] if stage.parent >= 0 else candidates) & bits(
            total >= stage.limit
        )
        if stage.skips:
            skipped = _skipped(candidates & ~alive, scratch.skips[row])
            scratch.skips[row], alive = skipped >> GROUP, alive & ~skipped
            if len(passed):
                _mark(passed, first, present & skipped, SKIPPED)
        if alive == 0:
            index = stage.on_fail
            continue
        scratch.alive[np.uint64(index)] = alive
        store(scratch.sums, index * GROUP, total)
        if len(passed):
            _mark(passed, first, alive, stage.depth)
        while stage.is_tip and alive:
            hit, lane = hits[count], lowest_bit(alive)
            hit.window, hit.score, hit.stage = first + lane, scratch.sums[index * GROUP + lane], index
            count, alive = count + 1, alive & alive - 1
        index = stage.on_pass
    return count


@kernel
def scan_bands(
    source: Any, bands: np.ndarray, w: int, h: int, tips: int, tables: Any, programs: tuple[Program, Program],
    canvas: Canvas, scratch: Scratch, passed: np.ndarray,
) -> np.ndarray:  # fmt: skip
    """The accepted windows of these bands, in no order. If `passed` is not empty, it gets how far each window got."""
    hits, count = np.empty(4 * GROUP * tips, HIT), 0
    for index in range(len(bands)):
        band = bands[index]
        step = np.int64(band.step)
        program, table = programs[step - 1], tables[step - 1]
        for row in range(band.rows):
            scratch.skips[row] = 0
        for left in range(0, band.columns, TILE_WIDTH // step):
            columns = min(TILE_WIDTH // step, band.columns - left)
            width, height = (columns - 1) * step + w, (band.rows - 1) * step + h
            tile = Tile(np.int64(band.width), np.int64(band.height), left * step, band.top * step, width, height)
            fill(table, canvas, program.layout, source, tile)
            # Downwards, because a window shares most of its cache lines with the one above.
            for column in range(0, columns, GROUP):
                present = (1 << min(GROUP, columns - column)) - 1
                for row in range(band.rows):
                    if count + GROUP * tips > len(hits):
                        fewer, hits = hits, np.empty(2 * len(hits), HIT)
                        for i in range(count):
                            hits[i] = fewer[i]
                    at, first = (
                        row * step * program.layout.row + column,
                        band.first + row * band.columns + left + column,
                    )
                    count = _judge(table, program, scratch, at, row, present, first, hits, count, passed)
    return hits[:count]
