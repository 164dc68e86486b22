"""Time loading and converting cascades, beside OpenCV 4.

python tools/bench_formats.py [--data DIR]
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import click
import cv2

import haarkit

STOCK = ("frontalface_alt_tree", "frontalface_default", "russian_plate_number")


def side_by_side(label: str, repeats: int, *jobs: Callable[[], object]) -> None:
    """Print the median time of each job. They take turns, so that they meet the same machine."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(repeats):
        for job, own in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            own.append(1000 * (time.perf_counter() - start))
    ours, *theirs = map(median, times)
    print(f"{label:44} haarkit {ours:7.1f} ms" + "".join(f"   cv2 {t:7.1f} ms   {ours / t:.2f}x" for t in theirs))


def loading(label: str, path: Path, repeats: int) -> None:
    side_by_side(f"load {label}", repeats, partial(haarkit.load, path), partial(cv2.CascadeClassifier, str(path)))


def process(*words: object) -> Callable[[], object]:
    return partial(subprocess.run, [sys.executable, *map(str, words)], check=True, capture_output=True)


@click.command(help=__doc__)
@click.option("--data", type=Path, help="The folder of public data sets, for the old layout and a training folder.")
def main(data: Path | None) -> None:
    paths = [Path(cv2.data.haarcascades, f"haarcascade_{name}.xml") for name in STOCK]
    for name, path in zip(STOCK, paths, strict=True):
        loading(name, path, 21)
    with tempfile.TemporaryDirectory() as scratch:
        cascade, target = haarkit.load(paths[1]), Path(scratch, "model.xml")
        for name in "model.xml", "model.json", "model.yml", "model.h":
            side_by_side(f"save {STOCK[1]} as {name}", 3, partial(haarkit.save, cascade, Path(scratch, name)))
            if name != "model.h":
                loading(name, Path(scratch, name), 5)
        if data:
            old = data / "cascades/old_face_alt.xml"
            loading("old_face_alt_tree", data / "cascades/old_face_alt_tree.xml", 5)
            convert = partial(process, "-m", "haarkit", "convert")
            theirs = process("-c", "import cv2, sys; cv2.CascadeClassifier.convert(*sys.argv[1:])", old, target)
            side_by_side("command: convert old_face_alt", 5, convert(old, target), theirs)
            side_by_side("command: convert tc_unfinished", 3, convert(data / "cascades/tc_unfinished", target))


if __name__ == "__main__":
    main()
