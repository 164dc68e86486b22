"""The reference training jobs, as input files and flags that opencv_traincascade and haarkit both take."""

import struct
from pathlib import Path

import cv2
import numpy as np


def _read_grey(folder: Path, size: tuple[int, int]) -> list[np.ndarray]:
    images = (cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in sorted(folder.iterdir()))
    return [cv2.resize(image, size, interpolation=cv2.INTER_AREA) for image in images]


def prepare(job: str, data: Path, folder: Path) -> list[str]:
    """Write the .vec and background list of faces, cars or faces-lbp, and return every flag but -data."""
    backgrounds = sorted((data / "backgrounds").glob("*/*.jpg"))
    if job == "cars":
        (width, height), count = (40, 16), 1000
        crops = _read_grey(data / "uiuc-cars/train/cars", (width, height))
        crops += [crop[:, ::-1] for crop in crops]
        backgrounds = sorted((data / "uiuc-cars/train/others").iterdir()) + backgrounds
    else:
        (width, height), count = (24, 24), 2000
        crops = _read_grey(data / "faces/caltech", (width, height))
    folder.mkdir(parents=True, exist_ok=True)
    records = b"".join(b"\0" + crop.astype("<i2").tobytes() for crop in crops)
    (folder / "positives.vec").write_bytes(struct.pack("<iihh", len(crops), width * height, 0, 0) + records)
    (folder / "bg.txt").write_text("".join(f"{path.resolve()}\n" for path in backgrounds))
    flags = {
        "vec": folder / "positives.vec",
        "bg": folder / "bg.txt",
        "w": width,
        "h": height,
        "numPos": count,
        "numNeg": count,
        "numStages": 15,
        "featureType": "LBP" if job == "faces-lbp" else "HAAR",
        "precalcValBufSize": 3000,
        "precalcIdxBufSize": 1500,
        "numThreads": 1,
    }
    return [word for name, value in flags.items() for word in (f"-{name}", str(value))]
