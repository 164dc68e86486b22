"""Rendering objects as a scan might meet them: a little off centre, turned, blurred and differently lit."""

from dataclasses import astuple, dataclass
from typing import Any

import cv2
import numpy as np

from haarkit.runtime.kernels import inline, kernel
from haarkit.runtime.threads import parallel_map, spans
from haarkit.training.objects import Objects

_AMOUNTS = ("x", "y", "wide", "high", "angle", "blur", "gamma", "gain", "slope_x", "slope_y", "noise")
LOOK = np.dtype([*((name, "f4") for name in _AMOUNTS), ("grain", "i4")])
_GRAIN = np.random.default_rng(0).standard_normal(2**16).astype(np.float32)
_RENDERS_A_TASK = 1024


@dataclass(frozen=True)
class Distortion:
    """The most of each."""

    shift: float = 0.8  # pixels of the window; the scan's step is 1 or 2
    scale: float = 0.06  # the scan's factor is 1.1
    stretch: float = 0.07
    degrees: float = 10.0
    blur: float = 0.1
    gamma: float = 0.5
    fade: float = 0.5
    slope: float = 0.2
    noise: float = 0.08  # of the patch's own deviation
    mirror: bool = True

    def scaled(self, strength: float, mirror: bool) -> "Distortion":
        return Distortion(*(strength * most for most in astuple(self)[:-1]), mirror)  # type: ignore[call-arg]


UNDISTORTED = Distortion().scaled(0, mirror=False)


def draw_looks(count: int, most: Distortion, generator: np.random.Generator) -> np.ndarray:
    def within(limit: float) -> np.ndarray:
        return (generator.random(count, np.float32) * 2 - 1) * limit

    def sometimes(values: np.ndarray) -> np.ndarray:
        return values * (generator.random(count, np.float32) < 0.5)

    looks = np.zeros(count, LOOK)
    scale, stretch = within(most.scale), within(most.stretch)
    looks["x"], looks["y"], looks["angle"] = within(most.shift), within(most.shift), np.radians(within(most.degrees))
    looks["wide"] = np.exp(scale + stretch) * np.where(within(most.mirror) < 0, -1, 1)
    looks["high"] = np.exp(scale - stretch)
    looks["blur"], looks["noise"] = sometimes(abs(within(most.blur))), sometimes(abs(within(most.noise)))
    looks["gamma"], looks["gain"] = sometimes(within(most.gamma)), 1 - sometimes(abs(within(most.fade)))
    looks["slope_x"], looks["slope_y"] = sometimes(within(most.slope)), sometimes(within(most.slope))
    looks["grain"] = generator.integers(0, len(_GRAIN), count)
    return looks


def render(
    objects: Objects, looks: np.ndarray, box: tuple[float, float], size: tuple[int, int] | None = None
) -> np.ndarray:
    """One patch an object, in which it fills a centred box of this size. By default the patch is that box."""
    width, height = size or (int(box[0]), int(box[1]))
    if not len(objects):
        return np.zeros((0, height, width), np.uint8)
    planes = np.empty((3 if objects.colour else 1, len(objects), height, width), np.uint8)

    def work(some: slice) -> None:
        shapes = objects.shapes[some].copy()
        for plane in planes:
            _render(objects.pixels, shapes, objects.boxes[some], looks[some], *map(float, box), _GRAIN, plane[some])
            shapes[:, 0] += shapes[:, 1] * shapes[:, 2]

    parallel_map(work, spans(len(objects), _RENDERS_A_TASK))
    return cv2.merge([*planes.reshape(3, -1, width)]).reshape(-1, height, width, 3) if objects.colour else planes[0]


@inline
def _sample_row(
    row: np.ndarray, spots: np.ndarray, pixels: np.ndarray, shape: Any, x: Any, y: Any, dx: Any, dy: Any
) -> None:
    """Bilinear samples along a line, repeating the cut-out's edge. In three loops, so that two are vectorised."""
    start, height, width = shape
    x, y, dx, dy = np.float32(256 * x), np.float32(256 * y), np.float32(256 * dx), np.float32(256 * dy)
    right, bottom = np.float32(max(256 * width - 257, 0)), np.float32(max(256 * height - 257, 0))
    places, across, down, upper, lower = spots[0], spots[1], spots[2], spots[3], spots[4]
    for i in range(len(row)):
        u = np.int32(min(max(x + dx * np.float32(i), np.float32(0)), right))
        v = np.int32(min(max(y + dy * np.float32(i), np.float32(0)), bottom))
        places[i], across[i], down[i] = (v >> 8) * np.int32(width) + (u >> 8), u & 255, v & 255
    beside, below = np.uint64(width > 1), np.uint64(width * (height > 1))
    for i in range(len(row)):
        at = np.uint64(start + places[i])
        upper[i], lower[i] = (
            pixels[at] | pixels[at + beside] << 8,
            pixels[at + below] | pixels[at + below + beside] << 8,
        )
    for i in range(len(row)):
        a, b = np.float32(across[i]) / np.float32(256), np.float32(down[i]) / np.float32(256)
        top = np.float32(upper[i] & 255) * (np.float32(1) - a) + np.float32(upper[i] >> 8) * a
        row[i] = top + (np.float32(lower[i] & 255) * (np.float32(1) - a) + np.float32(lower[i] >> 8) * a - top) * b


@kernel
def _render(
    pixels: np.ndarray,
    shapes: np.ndarray,
    boxes: np.ndarray,
    looks: np.ndarray,
    box_width: float,
    box_height: float,
    grain: np.ndarray,
    patches: np.ndarray,
) -> None:
    _, height, width = patches.shape
    sharp = np.empty((height + 2, width + 2), np.float32)  # with a rim for the blur
    spots, flat = np.empty((5, width + 2), np.int32), sharp.reshape(-1)
    for i in range(len(patches)):
        look, (centre_x, centre_y, w, h) = looks[i], boxes[i]
        across, down = w / box_width * look.wide, h / box_height * look.high
        cos, sin, u = np.cos(look.angle), np.sin(look.angle), look.x - (width + 1) / 2
        for y in range(height + 2):
            v = y - (height + 1) / 2 + look.y
            left, top = centre_x - 0.5 + (u * cos - v * sin) * across, centre_y - 0.5 + (u * sin + v * cos) * down
            _sample_row(sharp[y], spots, pixels, shapes[i], left, top, cos * across, sin * down)
        noise = np.float32(look.noise * look.gain * flat[:: len(flat) // 61 + 1].std() if look.noise else 0)
        blur, bend = look.blur, look.gamma / np.float32(255)
        for y in range(height):
            light = look.gain * (
                1 + look.slope_y * (y - height / 2) / box_height - look.slope_x * width / 2 / box_width
            )
            start, slope = np.float32(light), np.float32(look.gain * look.slope_x / box_width)
            above, here, below, out = sharp[y], sharp[y + 1], sharp[y + 2], patches[i, y]
            speckle = grain[(look.grain + y * width) % (len(grain) - width) :]
            for x in range(width):
                around = above[x + 1] + below[x + 1] + here[x] + here[x + 2]
                shade = here[x + 1] + blur * (around * np.float32(0.75) - here[x + 1] * np.float32(3))
                shade += bend * shade * (np.float32(255) - shade)  # a gamma curve's shape, without a power
                shade = shade * (start + slope * np.float32(x)) + noise * speckle[x]
                out[x] = np.int32(min(max(shade + np.float32(0.5), np.float32(0)), np.float32(255)))
