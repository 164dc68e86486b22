"""Input files that several groups make."""

from collections.abc import Iterable
from pathlib import Path

from haarkit.datasets import Picture


def write_info(path: Path, pictures: Iterable[Picture], folder: str = "") -> Path:
    """An info.dat. OpenCV's programs need relative paths, so the images may be named as if they were in `folder`."""
    with path.open("w") as file:
        for picture in pictures:
            name = f"{folder}/{picture.name}" if folder else picture.source
            print(name, len(picture.boxes), *(f"{value:.0f}" for value in picture.boxes.ravel()), file=file)
    return path
