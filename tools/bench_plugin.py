"""What the drop-in class and `haarkit detect` cost around the scan itself, beside cv2. Needs OpenCV 4, on Linux.

python tools/bench_plugin.py [small] [start] [large] [frames] [group] [batch]
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
from skimage.data import astronaut
from timing import seconds

import haarkit
from haarkit.model.edits import first_stages
from haarkit.opencv.classifier import groupRectangles

FACES, EYES = (str(haarkit.stock_path(name)) for name in ("frontalface_default", "eye"))
PHOTO = np.ascontiguousarray(astronaut()[..., ::-1])
GREY = cv2.cvtColor(PHOTO, cv2.COLOR_BGR2GRAY)
HAARKIT = [sys.executable, "-m", "haarkit"]
CV2_LOOP = """import sys, cv2
faces = cv2.CascadeClassifier(sys.argv[1])
for name in sys.argv[2:]:
    print(name, faces.detectMultiScale(cv2.imread(name, 0)))"""


def command_seconds(words: list[object], repeats: int = 1, **variables: str) -> float:
    command, environment = list(map(str, words)), os.environ | variables
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True, env=environment), repeats)


def small(folder: Path) -> None:
    cases = {
        "faces, 512x512": (FACES, GREY),
        "eyes, 96x96 slice": (EYES, GREY[66:162, 177:273]),
        "eyes, 96x96 BGR slice": (EYES, PHOTO[66:162, 177:273]),
        "eyes, 48x48 slice": (EYES, GREY[78:126, 180:228]),
        "eyes, 48x48 blank": (EYES, np.zeros((48, 48), np.uint8)),
        "faces, 48x48 slice": (FACES, GREY[300:348, 180:228]),
        "eyes, 48x48 blank, scaleFactor 1.8": (EYES, np.zeros((48, 48), np.uint8), 1.8),
        "eyes, 24x24 slice": (EYES, GREY[90:114, 192:216]),
    }
    for name, (model, image, *others) in cases.items():
        calls = [partial(owner.CascadeClassifier(model).detectMultiScale, image, *others) for owner in (cv2, haarkit)]
        assert len({str(sorted(map(list, call()))) for call in calls}) == 1
        theirs, ours = (1e6 * seconds(call, 11 if image.size > 1e5 else 301) for call in calls)
        print(f"{name}: cv2 {theirs:.0f} us, haarkit {ours:.0f} us")
    theirs, ours = (1e3 * seconds(partial(owner.CascadeClassifier, FACES), 11) for owner in (cv2, haarkit))
    (folder / "copy.xml").write_bytes(Path(FACES).read_bytes())
    first = 1e3 * seconds(partial(haarkit.CascadeClassifier, folder / "copy.xml"))
    print(f"loading: cv2 {theirs:.1f} ms, haarkit {first:.1f} ms, and {ours:.1f} ms for the same file again")


def start(folder: Path) -> None:
    cv2.imwrite(str(photo := folder / "photo.jpg"), PHOTO)
    detect, cache = [*HAARKIT, "detect", FACES, photo], str(folder / "cache")
    print(f"haarkit --help: {command_seconds([*HAARKIT, '--help'], 5):.2f} s")
    print(f"haarkit detect, first run: {command_seconds(detect, HAARKIT_CACHE_DIR=cache):.1f} s")
    print(f"haarkit detect, later runs: {command_seconds(detect, 5, HAARKIT_CACHE_DIR=cache):.2f} s")
    print(f"a cv2 script: {command_seconds([sys.executable, '-c', CV2_LOOP, FACES, photo], 5):.2f} s")


def _scan_large(use_cv2: bool, path: Path) -> tuple[float, int, list[list[int]]]:
    faces, image = (cv2 if use_cv2 else haarkit).CascadeClassifier(FACES), cv2.imread(str(path))
    faces.detectMultiScale(GREY)
    begun = time.perf_counter()
    boxes = faces.detectMultiScale(image)
    return time.perf_counter() - begun, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10, sorted(boxes.tolist())


def large(folder: Path) -> None:
    cv2.imwrite(str(path := folder / "large.jpg"), np.tile(cv2.resize(PHOTO, (2176, 1920)), (3, 4, 1)))
    found = []
    for name in ("haarkit", "cv2"):
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            taken, peak, boxes = pool.submit(_scan_large, name == "cv2", path).result()
        print(f"8704x5760 BGR, {name}: {taken:.1f} s, peak {peak} MB, {len(boxes)} boxes", flush=True)
        found.append(boxes)
    print("same boxes:", found[0] == found[1])


def frames(folder: Path) -> None:
    faces = haarkit.CascadeClassifier(FACES)
    for number in range(1, 10_001):
        faces.detectMultiScale(PHOTO[50 : 170 + number % 23, 140 + number % 37 : 320])
        if number in (100, 1000, 10_000):
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"after {number} frames of varying size: {pages * resource.getpagesize() / 2**20:.1f} MB")


def group(folder: Path) -> None:
    random = np.random.default_rng(0)
    layouts = {
        "a weak cascade's windows": haarkit.Detector(first_stages(haarkit.load(FACES), 2)).scan(GREY).boxes[:100_000],
        "scattered, 40 sizes": np.column_stack(
            [random.integers(0, 8000, (100_000, 2)), *[random.integers(24, 64, 100_000)] * 2]
        ),
        "25,000 separate groups": np.repeat([[i % 160 * 40, i // 160 * 40, 24, 24] for i in range(25_000)], 4, 0),
        "any width and height": random.integers((0, 0, 20, 20), (2000, 2000, 200, 200), (100_000, 4)),
    }
    groupRectangles([[0, 0, 9, 9]] * 2, 1)
    for name, boxes in layouts.items():
        ours = seconds(partial(groupRectangles, boxes, 3))
        some = boxes[:10_000]
        assert str(groupRectangles(some, 3)) == str(cv2.groupRectangles(some, 3))
        theirs = seconds(partial(cv2.groupRectangles, some, 3))
        print(f"{name}: haarkit {ours:.3f} s for {len(boxes):,}; cv2 {theirs:.2f} s for {len(some):,}")


def batch(folder: Path) -> None:
    names = [folder / f"{number:03}.jpg" for number in range(100)]
    video = cv2.VideoWriter(str(folder / "clip.mp4"), cv2.VideoWriter.fourcc(*"mp4v"), 30, (640, 480))
    for number, name in enumerate(names):
        cv2.imwrite(str(name), frame := np.roll(cv2.resize(PHOTO, (640, 480)), number, 1))
        video.write(frame)
    video.release()
    detect = [*HAARKIT, "detect", FACES, "--json"]
    print(f"100 photos of 640x480, haarkit detect: {command_seconds([*detect, *names]):.1f} s")
    print(f"the same as a video: {command_seconds([*detect, folder / 'clip.mp4']):.1f} s")
    print(f"the photos in a cv2 loop: {command_seconds([sys.executable, '-c', CV2_LOOP, FACES, *names]):.1f} s")


if __name__ == "__main__":
    benchmarks = {function.__name__: function for function in (small, start, large, frames, group, batch)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(benchmarks))
    for name in parser.parse_args().names:
        with tempfile.TemporaryDirectory() as scratch:
            benchmarks[name](Path(scratch))
