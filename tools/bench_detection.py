"""Time detection beside cv2.CascadeClassifier, for every stock cascade and haarkit's face model. Needs OpenCV 4.

python tools/bench_detection.py --data DATA --lbp /usr/share/opencv4/lbpcascades
"""

import argparse
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import geometric_mean

import cv2
import numpy as np
from timing import seconds

import haarkit

AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+bmi,+bmi2,+fma,+popcnt"}


def image_sets(data: Path, every: int) -> dict[str, list[np.ndarray]]:
    def read(folder: str, step: int) -> list[np.ndarray]:
        return [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in sorted((data / folder).iterdir())[::step]]

    frames = [cv2.resize(image, (640, 480)) for image in read("penn-fudan/images/test", 8)]
    large = np.vstack([np.hstack(frames[start : start + 3]) for start in (0, 3, 6)])[:1080]
    return {"MIT+CMU": read("mit-cmu/images", every), "640x480": frames[:4], "1920x1080": [large]}


def time_all(detect, sets: dict[str, list[np.ndarray]], repeats: int) -> dict[str, float]:
    detect(sets["640x480"][0])
    return {name: seconds(lambda images=images: [*map(detect, images)], repeats) for name, images in sets.items()}


def ours(path: Path, sets: dict[str, list[np.ndarray]], threads: int) -> dict[str, float]:
    return time_all(haarkit.Detector(path, threads).detect, sets, 2)


def theirs(path: Path, sets: dict[str, list[np.ndarray]], threads: int) -> dict[str, float]:
    cv2.setNumThreads(threads)
    return time_all(cv2.CascadeClassifier(str(path)).detectMultiScale, sets, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--lbp", type=Path, help="a folder of OpenCV's stock LBP cascades")
    parser.add_argument("--every", type=int, default=1, help="use only every Nth image of MIT+CMU")
    parser.add_argument("--only", default="", help="only the models whose names hold this")
    parser.add_argument("--ours-as-json", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    paths = sorted(Path(cv2.data.haarcascades).glob("*.xml")) + sorted(
        arguments.lbp.glob("*.xml") if arguments.lbp else []
    )
    paths = [path for path in [*paths, haarkit.stock_path("face")] if arguments.only in path.name]
    sets = image_sets(arguments.data, arguments.every)
    if arguments.ours_as_json:
        print(json.dumps([ours(path, sets, 1) for path in paths]))
        return
    limited = json.loads(subprocess.check_output([sys.executable, *sys.argv, "--ours-as-json"], env=os.environ | AVX2))

    print(f"| Times cv2's speed | {' | '.join(sets)} | Two threads each | AVX2 only | 640x480, one thread |")
    print("|---|" + "--:|" * 6)
    haar, times = [], {}
    for path, avx2 in zip(paths, limited, strict=True):
        peer, one, peer_two, two = (partial(side, path, sets)(threads) for threads in (1, 2) for side in (theirs, ours))
        ratios = [[a[name] / b[name] for name in sets] for a, b in ((peer, one), (peer_two, two), (peer, avx2))]
        row = [*ratios[0], *map(geometric_mean, ratios[1:])]
        haar += [row] * path.name.startswith("haarcascade")
        times[path.stem.removeprefix("haarcascade_")] = peer, one
        cells = " | ".join(f"{ratio:.1f}" for ratio in row)
        print(f"| {[*times][-1]} | {cells} | {1000 * one['640x480'] / len(sets['640x480']):.1f} ms |", flush=True)
    if haar:
        print(
            "| Stock Haar, geometric mean | "
            f"{' | '.join(f'{geometric_mean(c):.1f}' for c in zip(*haar, strict=True))} | |"
        )
    if {"face", "frontalface_alt2"} <= times.keys():
        for runner, face in zip(("cv2", "haarkit"), times["face"], strict=True):
            cells = " | ".join(f"{times['frontalface_alt2'][0][name] / face[name]:.1f}" for name in sets)
            print(f"| face in {runner}, against frontalface_alt2 in cv2 | {cells} | | | |")


if __name__ == "__main__":
    main()
