"""Objects as the patches that a scan would cut: pixels, or for channel features, planes of cells."""

import cv2
import numpy as np

from haarkit.features import channels
from haarkit.model.grids import CELL, CHANNEL_KINDS, CHANNELS, grid_size
from haarkit.runtime.threads import parallel_map, spans
from haarkit.training.augment import render
from haarkit.training.objects import Objects

_RIM = 2  # cells around the grid, which smoothing reads and a patch leaves out
_BATCH = 32
_OCTAVE_STEPS = np.array([0, 3, -2, 1, -4, 4, -1, 2, -3]) / 8


def make_patches(kind: str, window: tuple[int, int], objects: Objects, looks: np.ndarray) -> np.ndarray:
    if kind not in CHANNEL_KINDS:
        return render(objects, looks, window)
    grid = np.array(grid_size(kind, window))
    patches, cells = np.empty((len(objects), CHANNELS, *grid[::-1]), np.uint8), grid + 2 * _RIM

    def work(some: slice) -> None:
        # A scan mostly meets an object in channels resized from another scale, so a positive must look like that too.
        computed = np.rint(cells * 2 ** _OCTAVE_STEPS[looks["grain"][some.start] % len(_OCTAVE_STEPS)]).astype(int)
        pixels = render(objects[some], looks[some], tuple(window * computed / cells), tuple(CELL * computed))
        for index, plane in enumerate(channels.compute(pixels.reshape(-1, *pixels.shape[2:]))):
            resized = cv2.resize(plane, (cells[0], len(pixels) * cells[1]), interpolation=cv2.INTER_LINEAR_EXACT)
            patches[some, index] = resized.reshape(len(pixels), *cells[::-1])[:, _RIM:-_RIM, _RIM:-_RIM]

    parallel_map(work, spans(len(objects), _BATCH))
    return patches.reshape(len(objects), CHANNELS * grid[1], grid[0])
