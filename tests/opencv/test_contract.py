"""cv2.CascadeClassifier's contract. Every test runs against the real class, where there is one, and haarkit's."""

from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

import haarkit
from haarkit.opencv import classifier
from tests.opencv.programs import FACE, MODEL, python

# One stump in the old layout: accepts a window whose lower half is the brighter.
OLD = """<?xml version="1.0"?><opencv_storage><edge type_id="opencv-haar-classifier"><size>12 10</size><stages><_>
<trees><_><_><feature><rects><_>0 0 12 10 -1.</_><_>0 5 12 5 2.</_></rects><tilted>0</tilted></feature>
<threshold>0.5</threshold><left_val>-1.</left_val><right_val>1.5</right_val></_></_></trees>
<stage_threshold>0.</stage_threshold><parent>-1</parent><next>-1</next></_></stages></edge></opencv_storage>
"""
EDGE = np.repeat(np.uint8([[20], [220]]), 5, 0).repeat(12, 1)


@pytest.fixture(params=["cv2", "haarkit"])
def api(request):
    return request.getfixturevalue("real_cv2") if request.param == "cv2" else classifier


@pytest.fixture
def faces(api):
    return api.CascadeClassifier(MODEL)


@pytest.fixture
def files(tmp_path):
    contents = {
        "old": OLD,
        "junk": "hello",
        "blank": "",
        "half": Path(MODEL).read_text()[:20_000],
        "other": '<?xml version="1.0"?><opencv_storage><camera><focus>35</focus></camera></opencv_storage>',
    }
    for name, content in contents.items():
        (tmp_path / f"{name}.xml").write_text(content)
    return SimpleNamespace(**{name: str(tmp_path / f"{name}.xml") for name in [*contents, "missing", "new"]})


@pytest.mark.parametrize("spell", [str, Path, str.encode])
def test_loading(api, spell):
    assert api.CascadeClassifier(filename=spell(MODEL)).empty() is False
    loaded = api.CascadeClassifier()
    assert loaded.empty() is True
    assert loaded.load(filename=spell(MODEL)) is True
    assert (loaded.getOriginalWindowSize(), loaded.getFeatureType(), loaded.isOldFormatCascade()) == (
        (24, 24),
        1,
        False,
    )


@pytest.mark.parametrize("name", ["missing", "other"])
def test_no_cascade_leaves_it_empty(api, faces, files, name):
    assert api.CascadeClassifier(getattr(files, name)).empty()
    assert faces.load(getattr(files, name)) is False
    assert faces.empty()


@pytest.mark.parametrize("name", ["junk", "blank", "half"])
def test_a_damaged_file_raises(api, faces, files, name):
    with pytest.raises(SystemError):
        api.CascadeClassifier(getattr(files, name))
    with pytest.raises(cv2.error):
        faces.load(getattr(files, name))
    assert faces.empty()


def test_a_name_of_the_wrong_type(api, faces):
    with pytest.raises(cv2.error):
        api.CascadeClassifier(3)
    with pytest.raises(TypeError):
        faces.load(3)
    assert not faces.empty()


def test_an_empty_classifier_raises(api, astronaut):
    empty = api.CascadeClassifier()
    for call in (empty.getOriginalWindowSize, empty.getFeatureType, empty.isOldFormatCascade):
        with pytest.raises(cv2.error):
            call()
    with pytest.raises(cv2.error, match=r"!empty\(\)") as caught:
        empty.detectMultiScale(astronaut)
    assert caught.value.code == -215


def test_read_takes_a_file_node(api, astronaut):
    storage, loaded = cv2.FileStorage(MODEL, cv2.FILE_STORAGE_READ), api.CascadeClassifier()
    assert loaded.read(storage.getFirstTopLevelNode()) is True
    assert loaded.detectMultiScale(astronaut).tolist() == FACE
    assert loaded.read(storage.getNode("absent")) is False
    assert loaded.empty()


def test_an_old_file_runs_and_converts(api, files):
    assert api.CascadeClassifier.convert(files.old, files.new) is True
    assert haarkit.formats.identify(files.new) == "opencv"
    for edges in map(api.CascadeClassifier, (files.old, files.new)):
        assert (edges.getOriginalWindowSize(), edges.getFeatureType(), edges.isOldFormatCascade()) == (
            (12, 10),
            0,
            False,
        )
        found = edges.detectMultiScale3(EDGE, minNeighbors=0, outputRejectLevels=True)
        assert [part.tolist() for part in found] == [[[0, 0, 12, 10]], [1], [1.5]]
    assert api.CascadeClassifier.convert(oldcascade=MODEL, newcascade=files.missing) is False
    assert api.CascadeClassifier.convert(files.missing, files.new) is False


def test_what_each_call_returns(faces, astronaut):
    boxes = faces.detectMultiScale(astronaut)
    same, counts = faces.detectMultiScale2(astronaut)
    again, levels, weights = faces.detectMultiScale3(astronaut, outputRejectLevels=True)
    assert boxes.tolist() == same.tolist() == again.tolist() == FACE
    assert boxes.flags.writeable
    assert [part.dtype for part in (boxes, counts, levels, weights)] == [np.int32] * 3 + [np.float64]
    assert (counts.tolist(), levels.tolist(), weights.shape) == ([16], [20], (1,))
    with pytest.raises(cv2.error):
        faces.detectMultiScale3(astronaut)


@pytest.mark.parametrize("shape", [None, (80, 80), (10, 10), (0, 0), (0, 50, 3), (50,)])
def test_nothing_found_is_empty_tuples(faces, shape):
    image = shape and np.zeros(shape, np.uint8)
    assert faces.detectMultiScale(image) == ()
    assert faces.detectMultiScale2(image) == ((), ())
    assert faces.detectMultiScale3(image) == faces.detectMultiScale3(image, outputRejectLevels=True) == ((), (), ())


@pytest.mark.parametrize(
    "hold",
    [
        lambda grey: grey[..., None],
        lambda grey: cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)[..., ::-1],
        lambda grey: cv2.cvtColor(grey, cv2.COLOR_GRAY2BGRA),
        lambda grey: np.repeat(grey, 2, 1)[:, ::2],
        lambda grey: np.frombuffer(grey.tobytes(), np.uint8).reshape(grey.shape),
        np.asfortranarray,
        cv2.UMat,
        cv2.Mat,
    ],
)
def test_kinds_of_image(faces, astronaut, hold):
    assert faces.detectMultiScale(hold(astronaut)).tolist() == FACE


@pytest.mark.parametrize(
    "arguments",
    [
        (None, None, None, None, None),
        (1.1, np.int64(3), 1 | 2 | 4 | 8, [0, 0], np.array([0, 0])),
        (np.float64(1.1), 3, 0, (-5, -5), (600, 600)),
    ],
)
def test_spellings_of_the_defaults(faces, astronaut, arguments):
    keywords = dict(zip(("scaleFactor", "minNeighbors", "flags", "minSize", "maxSize"), arguments, strict=True))
    assert faces.detectMultiScale(astronaut, *arguments).tolist() == FACE
    assert faces.detectMultiScale(image=astronaut, **keywords).tolist() == FACE


def test_sizes_and_neighbours_limit_the_boxes(faces, astronaut):
    sides = faces.detectMultiScale(astronaut, minNeighbors=0, minSize=(95, 95), maxSize=(115, 115))[:, 2]
    assert set(sides.tolist()) == {100, 110}
    assert faces.detectMultiScale(astronaut, minNeighbors=16) == ()


@pytest.mark.parametrize(
    "keywords",
    [
        *({"scaleFactor": value} for value in (1, 0.5, True, "1.1", float("nan"))),
        *({"minNeighbors": value} for value in (3.0, True, 2**40)),
        *({"minSize": value} for value in ((30.0, 30.0), 30, (30,), (30, 30, 3))),
        {"maxSize": (99.5, 99.5)},
        {"flags": (30, 30)},
        *({"image": np.zeros((50, 50), kind)} for kind in (np.float32, np.uint16, np.int8, bool)),
        *({"image": value} for value in (np.zeros((50, 50, 2), np.uint8), "photo.jpg", [[0] * 50] * 50)),
    ],
    ids=lambda keywords: next(iter(keywords)),
)
def test_bad_arguments(faces, astronaut, keywords):
    with pytest.raises(cv2.error):
        faces.detectMultiScale(**{"image": astronaut, **keywords})


def test_a_subclass(api):
    # In a process that frees nothing: cv2 corrupts the heap when it frees an instance of a subclass.
    code = f"""
import os, skimage.data, {api.__name__} as api
class Widths(api.CascadeClassifier):
    def __init__(self, name):
        super().__init__(name)
        self._detector = self.cascade = self.load = None
    def widths(self, image):
        return self.detectMultiScale(image)[:, 2].tolist()
kept = Widths({MODEL!r})
print(kept.widths(skimage.data.astronaut()[..., ::-1]), flush=True)
os._exit(0)
"""
    assert python("-c", code).stdout == f"[{FACE[0][2]}]\n"


def test_group_rectangles(api):
    pair = [[1, 1, 20, 20], [2, 2, 20, 20]]
    for boxes in (pair, np.array(pair), tuple(map(tuple, pair))):
        merged, counts = api.groupRectangles(boxes, 1)
        assert (merged.tolist(), merged.dtype, counts.tolist(), counts.dtype) == ([pair[1]], np.int32, [2], np.int32)
    assert [part.tolist() for part in api.groupRectangles(rectList=pair, groupThreshold=0)] == [pair, [1, 1]]
    for arguments in ((pair, 2), (pair, 1, 0.01), ([], 1), ((), 0), (None, 1)):
        assert api.groupRectangles(*arguments) == ((), ())
    for arguments in (([[1.5, 1, 2, 2]], 1), ([[1, 1, 2]], 1), ([1, 1, 2, 2], 1), (pair, 1.0)):
        with pytest.raises(TypeError):
            api.groupRectangles(*arguments)
