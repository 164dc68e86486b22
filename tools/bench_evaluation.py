"""Time a whole evaluation of frontalface_alt2 on MIT+CMU beside cv2's bare scan of the same images."""

import argparse
import subprocess
import sys
from pathlib import Path

import cv2
from timing import seconds

import haarkit
from haarkit.datasets import evaluation_set
from haarkit.evaluation.crosscheck import real_classifier
from haarkit.runtime.threads import limit_threads


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="holds mit-cmu/boxes.txt")
    parser.add_argument("--threads", type=int, default=1, help="for both")
    arguments = parser.parse_args()
    model, truth = haarkit.stock_path("frontalface_alt2"), arguments.data / "mit-cmu/boxes.txt"
    images = [picture.read() for picture in evaluation_set(truth).pictures]
    classifier = real_classifier()(str(model))
    cv2.setNumThreads(arguments.threads)
    haarkit.evaluate(model, [(images[0], [(0, 0, 40, 40)])])  # compiles the kernels, if need be
    command = [sys.executable, "-m", "haarkit", "evaluate", model, "--data", truth, "--threads", str(arguments.threads)]
    with limit_threads(arguments.threads):
        times = {
            "cv2's bare scan": seconds(lambda: [classifier.detectMultiScale(image, 1.1, 0) for image in images]),
            "haarkit.evaluate": seconds(lambda: haarkit.evaluate(model, truth)),
            "haarkit evaluate": seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)),
        }
    reference = next(iter(times.values()))
    for name, taken in times.items():
        print(f"{name:20}{taken:6.2f} s{taken / reference:7.2f} of cv2's")


if __name__ == "__main__":
    main()
