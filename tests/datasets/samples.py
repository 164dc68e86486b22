"""What the dataset tests share."""

import shutil
from pathlib import Path

import numpy as np

from haarkit.runtime.images import write_image

FIXTURES = Path(__file__).parents[2] / "fixtures/datasets"
FIXTURE_BOXES = {"none.png": [], "one.png": [[10, 20, 30, 40], [50.5, 8, 25, 16]], "two.png": [[0, 0, 100, 80]]}


def copy_of_fixtures(tmp_path):
    return shutil.copytree(FIXTURES, tmp_path / "set")


def photos(folder, *names, size=(100, 80)):
    for name in names:
        write_image(folder / name, np.full(size[::-1], 90, np.uint8))


def boxes_of(dataset):
    return {picture.name: picture.boxes.tolist() for picture in dataset.pictures}


def names_of(dataset):
    return [picture.name for picture in dataset.pictures]
