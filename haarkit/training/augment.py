"""Rendering objects as a scan might meet them: a little off centre, turned, blurred and differently lit."""

from dataclasses import dataclass

import numpy as np

from haarkit.runtime.kernels import inline, kernel
from haarkit.runtime.threads import parallel_map, spans
from haarkit.training.objects import Objects

LOOK = np.dtype([(name, "f4") for name in ("x", "y", "wide", "high", "angle", "blur", "gamma", "gain", "slope_x", "slope_y", "noise")] + [("grain", "i4")])  # fmt: skip
_GRAIN = np.random.default_rng(0).standard_normal(2**16).astype(np.float32)
_RENDERS_A_TASK = 1024


@dataclass(frozen=True)
class Distortion:
    """The most of each. All zeros renders objects as they are."""

    shift: float = 0.8  # pixels of the window; the scan's step is 1 or 2
    scale: float = 0.06  # the scan's factor is 1.1
    stretch: float = 0.04
    degrees: float = 7.0
    blur: float = 0.1
    gamma: float = 0.5
    fade: float = 0.5
    slope: float = 0.2
    noise: float = 0.08  # of the patch's own deviation
    mirror: bool = True


UNDISTORTED = Distortion(0, 0, 0, 0, 0, 0, 0, 0, 0, False)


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
    planes = np.empty((3 if objects.colour else 1, len(objects), height, width), np.uint8)

    def work(some: slice) -> None:
        shapes = objects.shapes[some].copy()
        for plane in planes:
            _render(objects.pixels, shapes, objects.boxes[some], looks[some], *map(float, box), _GRAIN, plane[some])
            shapes[:, 0] += shapes[:, 1] * shapes[:, 2]

    parallel_map(work, spans(len(objects), _RENDERS_A_TASK))
    return np.stack(planes, -1) if objects.colour else planes[0]


@inline
def _sample(pixels: np.ndarray, start: int, height: int, width: int, x: float, y: float) -> float:
    x, y = min(max(x, 0.0), width - 1.0), min(max(y, 0.0), height - 1.0)
    left, top = int(x), int(y)
    at, right, down = start + top * width + left, int(left + 1 < width), width * (top + 1 < height)
    a, b = float(pixels[np.uint64(at)]), float(pixels[np.uint64(at + right)])
    c, d = float(pixels[np.uint64(at + down)]), float(pixels[np.uint64(at + down + right)])
    upper, lower = a + (b - a) * (x - left), c + (d - c) * (x - left)
    return upper + (lower - upper) * (y - top)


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
    for i in range(len(patches)):
        look, (start, rows, columns), (centre_x, centre_y, w, h) = looks[i], shapes[i], boxes[i]
        across, down, cos, sin = (
            w / box_width * look.wide,
            h / box_height * look.high,
            np.cos(look.angle),
            np.sin(look.angle),
        )
        total = squares = 0.0
        for y in range(height + 2):
            for x in range(width + 2):
                u, v = x - (width + 1) / 2 + look.x, y - (height + 1) / 2 + look.y
                value = _sample(
                    pixels,
                    start,
                    rows,
                    columns,
                    centre_x - 0.5 + (u * cos - v * sin) * across,
                    centre_y - 0.5 + (u * sin + v * cos) * down,
                )
                sharp[y, x], total, squares = value, total + value, squares + value * value
        noise = np.float32(look.noise * look.gain * np.sqrt(max(squares / sharp.size - (total / sharp.size) ** 2, 0.0)))
        blur, bend = look.blur, look.gamma / np.float32(255)
        for y in range(height):
            light = np.float32(
                look.gain * (1 + look.slope_y * (y - height / 2) / box_height - look.slope_x * width / 2 / box_width)
            )
            slope, first = np.float32(look.gain * look.slope_x / box_width), look.grain + y * width
            for x in range(width):
                middle = sharp[y + 1, x + 1]
                around = sharp[y, x + 1] + sharp[y + 2, x + 1] + sharp[y + 1, x] + sharp[y + 1, x + 2]
                shade = middle + blur * (around * np.float32(0.75) - middle * np.float32(3))
                shade += bend * shade * (np.float32(255) - shade)  # a gamma curve's shape, without a power
                shade = shade * (light + slope * np.float32(x)) + noise * grain[np.uint16(first + x)]
                patches[i, y, x] = np.int32(min(max(shade + np.float32(0.5), np.float32(0)), np.float32(255)))
