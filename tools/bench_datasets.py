"""Time reading images, listing datasets and making samples, each beside the fastest other way to do it."""

import argparse
import contextlib
import io
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
from pycocotools.coco import COCO

from haarkit.datasets import background_set, evaluation_set, training_sets
from haarkit.runtime.images import list_images, read_image

Work = Callable[[], object]


def compare(job: str, ours: Work, peer_name: str, peer: Work, repeats: int) -> None:
    best = [np.inf, np.inf]
    for _ in range(repeats):
        for index, work in enumerate((ours, peer)):
            start = time.perf_counter()
            with contextlib.redirect_stdout(io.StringIO()):
                work()
            best[index] = min(best[index], 1000 * (time.perf_counter() - start))
    print(f"| {job} | {best[0]:,.0f} ms | {best[1]:,.0f} ms | {peer_name} |", flush=True)


def reading(data: Path) -> None:
    for job, folder, count in (
        ("36x36 JPEGs", "faces/caltech", 3000),
        ("100x40 PGMs", "uiuc-cars/train", 1000),
        ("640x480 JPEGs", "bccd/JPEGImages", 200),
        ("MIT+CMU PNGs", "mit-cmu/images", 100),
    ):
        paths = [str(path) for path in list_images(data / folder)[:count]]
        ours, peer = partial(map, read_image, paths), partial(map, partial(cv2.imread, flags=0), paths)
        compare(
            f"Read {count:,} {job}", lambda ours=ours: list(ours()), "`cv2.imread`", lambda peer=peer: list(peer()), 3
        )


def listing(data: Path, scratch: Path) -> None:
    crops, bccd, coco = data / "faces/caltech", data / "bccd", scratch / "coco.json"
    compare(
        "List 6,713 crops", lambda: training_sets(crops), "`sorted(rglob)`", lambda: sorted(crops.rglob("*.jpg")), 3
    )
    compare(
        "List a 3,293-line bg.txt",
        lambda: background_set(scratch / "bg.txt"),
        "`Path.is_file` on each line",
        lambda: [Path(line).is_file() for line in (scratch / "bg.txt").read_text().splitlines()],
        3,
    )
    compare(
        "List BCCD's 292 training and validation files",
        lambda: training_sets(bccd, "WBC"),
        "`ElementTree.parse` alone",
        lambda: [
            ElementTree.parse(bccd / f"Annotations/{stem}.xml")
            for stem in (bccd / "ImageSets/Main/trainval.txt").read_text().split()
        ],
        3,
    )
    photos = list_images(data / "backgrounds")
    document = {
        "images": [{"id": index, "file_name": str(path)} for index, path in enumerate(photos)],
        "annotations": [
            {"id": index, "image_id": index % len(photos), "category_id": 1, "bbox": [index % 9, 5, 20.5, 30]}
            for index in range(30_000)
        ],
        "categories": [{"id": 1, "name": "thing"}],
    }
    coco.write_text(json.dumps(document))
    compare("List a COCO file of 30,000 boxes", lambda: evaluation_set(coco), "pycocotools", lambda: COCO(coco), 3)


def sampling(data: Path, scratch: Path, opencv3: Path) -> None:
    (scratch / "photos").symlink_to(data / "bccd/JPEGImages")
    (scratch / "near.txt").write_text("".join(f"photos/{path.name}\n" for path in list_images(scratch / "photos")))
    lines = [
        f"photos/{picture.name} {len(picture.boxes)} " + " ".join(f"{value:.0f}" for value in picture.boxes.ravel())
        for picture in evaluation_set(data / "bccd", "RBC", "trainval").pictures
    ]
    (scratch / "info.dat").write_text("\n".join(lines) + "\n")
    (scratch / "test").mkdir()
    logo = list_images(data / "bccd/JPEGImages")[0]
    cv2.imwrite(str(scratch / "large.png"), read_image(logo))
    cv2.imwrite(str(scratch / "small.png"), read_image(logo)[:50, :50])
    for job, flags in (
        ("500 samples from a 640x480 picture", "-img large.png -bg near.txt -vec a.vec -num 500"),
        ("5,000 samples from a 50x50 picture", "-img small.png -bg near.txt -vec a.vec -num 5000"),
        ("300 test images", "-img small.png -bg near.txt -info test/info.dat -num 300"),
        ("3,000 crops", "-info info.dat -vec a.vec -num 3000"),
    ):
        run = partial(subprocess.run, cwd=scratch, check=True, capture_output=True)
        ours = partial(run, [sys.executable, "-m", "haarkit", "createsamples", *flags.split()])
        peer = partial(run, [opencv3 / "bin/opencv_createsamples", *flags.split()])
        compare(f"`createsamples`: {job}", ours, "opencv_createsamples", peer, 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder of public data sets")
    parser.add_argument("--opencv3", type=Path, metavar="DIR", help="holds bin/opencv_createsamples")
    arguments = parser.parse_args()
    data = arguments.data.resolve()
    print("| Job | haarkit | Peer | Which is |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        (scratch / "bg.txt").write_text("".join(f"{path}\n" for path in list_images(data / "backgrounds")))
        reading(data)
        listing(data, scratch)
        if arguments.opencv3:
            sampling(data, scratch, arguments.opencv3.resolve())


if __name__ == "__main__":
    main()
