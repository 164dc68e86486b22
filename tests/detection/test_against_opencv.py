"""The detector beside cv2.CascadeClassifier."""

import os
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import haarkit
from haarkit.detection import Detections, Detector, group
from haarkit.model.edits import flattened
from tests.strategies import random_cascade, random_image

STOCK = sorted(Path(cv2.data.haarcascades).glob("*.xml"))
STOCK += sorted(Path(os.environ.get("HAARKIT_LBP_CASCADES", "/usr/share/opencv4/lbpcascades")).glob("*.xml"))
SEARCHES = [
    (1.1, (0, 0), (0, 0)),
    (1.3, (0, 0), (0, 0)),
    (1.05, (45, 45), (90, 90)),
    (2.0, (0, 0), (0, 0)),
    (1.2, (61, 61), (61, 61)),
]


def rows(boxes, *columns):
    return sorted(zip(map(tuple, np.reshape(boxes, (-1, 4)).tolist()), *columns, strict=True))


def assert_same_groups(cv2, boxes, least, eps):
    expected, counts = cv2.groupRectangles(boxes.tolist(), least, eps)
    found = group(Detections.from_boxes(boxes), least, eps)
    assert found.boxes.tolist() == np.reshape(expected, (-1, 4)).tolist()
    assert found.neighbors.tolist() == list(counts)


def assert_same_boxes(classifier, detector, image, scale_factor, min_size, max_size, min_neighbors=2):
    """Returns the number of raw windows."""
    limits = {"minSize": min_size, "maxSize": max_size}
    raw = detector.detect(image, scale_factor, 0, min_size, max_size)
    boxes, _, weights = classifier.detectMultiScale3(image, scale_factor, 0, outputRejectLevels=True, **limits)
    assert rows(raw.boxes, raw.scores) == rows(boxes, weights)
    if 0 < len(raw) < 3000:
        found = detector.detect(image, scale_factor, min_neighbors, min_size, max_size)
        assert rows(found.boxes, found.neighbors) == rows(
            *classifier.detectMultiScale2(image, scale_factor, min_neighbors, **limits)
        )
    return len(raw)


@pytest.fixture(scope="module")
def photos(data):
    """Twenty-four real images of odd sizes: faces, people, cars and scenery."""
    folders = {
        "mit-cmu/images": 12,
        "penn-fudan/images/train": 6,
        "uiuc-cars/TestImages_Scale": 2,
        "backgrounds/scenes": 4,
    }
    paths = [path for folder, count in folders.items() for path in sorted((data / folder).iterdir())[:count]]
    images = [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in paths]
    zooms = [min(1, (271 + 6 * index) / max(image.shape)) for index, image in enumerate(images)]
    return [
        cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        for image, zoom in zip(images, zooms, strict=True)
    ]


@pytest.mark.parametrize("path", STOCK, ids=lambda path: path.stem)
def test_stock_cascade_on_real_images(real_cv2, photos, path):
    classifier, detector = real_cv2.CascadeClassifier(str(path)), Detector(flattened(haarkit.load(path)))
    found = sum(
        assert_same_boxes(classifier, detector, photo, *SEARCHES[index % len(SEARCHES)])
        for index, photo in enumerate(photos)
    )
    assert found or haarkit.verify(path).agrees  # number plates, say, are in none of the photos


@pytest.mark.parametrize("name", ["frontalface_default", "frontalface_alt2", "eye_tree_eyeglasses", "smile"])
@pytest.mark.parametrize("search", SEARCHES[:2])
def test_stock_cascade_on_the_astronaut(real_cv2, stock, astronaut, name, search):
    path = stock / f"haarcascade_{name}.xml"
    assert assert_same_boxes(real_cv2.CascadeClassifier(str(path)), Detector(path), astronaut[:333, 5:], *search)


@settings(max_examples=150)
@given(
    seed=st.integers(0, 2**32),
    family=st.sampled_from([("haar", False), ("haar", True), ("lbp", False)]),
    largest_tree=st.sampled_from([1, 4]),
    soft=st.booleans(),
)
def test_random_cascade(real_cv2, tmp_path_factory, seed, family, largest_tree, soft):
    random = np.random.default_rng(seed)
    cascade = random_cascade(random, *family, largest_tree, soft, window=(70, 64) if seed % 10 == 0 else None)
    path = tmp_path_factory.getbasetemp() / "random.xml"
    haarkit.save(cascade, path)
    image = random_image(random, *random.permutation([random.integers(5, 90), random.integers(20, 620)]))
    sizes = [tuple(random.integers(1, 90, 2).tolist()) if random.random() < 0.3 else (0, 0) for _ in range(2)]
    assert_same_boxes(
        real_cv2.CascadeClassifier(str(path)), Detector(cascade), image, random.uniform(1.05, 2.3), *sizes
    )


@settings(max_examples=200)
@given(
    seed=st.integers(0, 2**32),
    count=st.integers(1, 400),
    least=st.integers(1, 4),
    eps=st.sampled_from([0, 0.1, 0.2, 0.5]),
)
def test_grouping(real_cv2, seed, count, least, eps):
    random = np.random.default_rng(seed)
    sizes = random.integers(5, 60, (random.integers(1, 8), 2))[:, None] + np.arange(3)[:, None]
    boxes = np.hstack(
        [random.integers(-10, random.integers(1, 120), (count, 2)), random.choice(sizes.reshape(-1, 2), count)]
    )
    assert_same_groups(real_cv2, boxes, least, eps)


@settings(max_examples=60)
@given(seed=st.integers(0, 2**32), spread=st.sampled_from([60, 300, 1500]), smallest=st.sampled_from([-20, 1, 20]))
def test_grouping_where_many_groups_lie_inside_others(real_cv2, seed, spread, smallest):
    random = np.random.default_rng(seed)
    centres = random.integers((0, 0, smallest, smallest), (spread, spread, 150, 150), (300, 4))
    boxes = np.repeat(centres, random.integers(1, 7, 300), 0)
    assert_same_groups(real_cv2, random.permutation(boxes + random.integers(0, 2, boxes.shape)), 1, 0.2)


@settings(max_examples=60)
@given(seed=st.integers(0, 2**32), density=st.sampled_from([0.01, 0.05, 0.3]), eps=st.sampled_from([0.05, 0.2]))
def test_grouping_rows_of_windows_with_gaps(real_cv2, seed, density, eps):
    random = np.random.default_rng(seed)
    grid = np.array(
        [[x, y, side, side] for side in (20, 22, 24, 29) for y in range(0, 40, 2) for x in range(0, 150, 2)]
    )
    assert_same_groups(real_cv2, grid[random.random(len(grid)) < density], 1, eps)


def test_a_hog_cascade_scores_people_far_above_the_rest(data):
    """No cv2 runs it, so its use is the check: people get through far more stages than other windows do."""
    evaluation = haarkit.evaluate(data / "cascades/hog_pedestrians.xml", data / "penn-fudan", resamples=0)
    funnel = evaluation[0].funnel
    assert funnel.objects_left[8] > 0.8
    assert funnel.background_left[8] < 0.02
