"""Each format gives the boxes that it was written from."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haarkit import HaarkitError
from haarkit.datasets import background_set, evaluation_set, training_sets
from tests.datasets.samples import FIXTURE_BOXES, FIXTURES, boxes_of, copy_of_fixtures, names_of, photos
from tests.datasets.writers import WRITERS, save, voc_xml, write_every_format, write_format

FILES = {
    "info.dat": "info",
    "table.csv": "csv",
    "boxes.txt": "mit-cmu",
    "wider.txt": "wider",
    "coco.json": "coco",
    "dlib.xml": "dlib",
    "cvat.xml": "cvat",
    "data.yaml": "yolo",
}


@pytest.mark.parametrize("name", FILES)
def test_worked_example(name):
    dataset = evaluation_set(FIXTURES / name)
    assert (dataset.format, boxes_of(dataset)) == (FILES[name], FIXTURE_BOXES)
    assert dataset.labels == (() if name.endswith((".dat", ".txt")) else ("señal",))


def test_one_voc_file_gives_its_objects_but_not_their_parts():
    assert boxes_of(evaluation_set(FIXTURES / "Annotations/one.xml")) == {"one.png": FIXTURE_BOXES["one.png"]}


@st.composite
def labelled_pictures(draw):
    width, height = draw(st.sampled_from([(33, 47), (641, 479), (9001, 7), (7, 6007)]))

    def span(side):
        return st.lists(st.integers(0, side), min_size=2, max_size=2, unique=True).map(sorted)

    corners = draw(st.lists(st.tuples(span(width), span(height)), min_size=1, max_size=6))
    return np.zeros((height, width), np.uint8), [(x[0], y[0], x[1] - x[0], y[1] - y[0]) for x, y in corners]


@settings(max_examples=15)
@given(st.lists(labelled_pictures(), min_size=1, max_size=3))
def test_every_format_gives_the_same_bits(tmp_path_factory, pictures):
    pictures = [*pictures, (np.zeros((9, 9), np.uint8), [])]
    expected = [np.array(sorted(boxes), np.float64).tobytes() for _, boxes in pictures]
    for name, source in write_every_format(tmp_path_factory.mktemp("sets"), pictures).items():
        training, validation = training_sets(source, "thing")
        assert [picture.boxes.tobytes() for picture in training.pictures] == expected, name
        assert (training.format, training.notes, validation) == (name.split("-")[0], (), None)
        assert name == "arrays" or names_of(training) == [f"{index:04}.png" for index in range(len(pictures))]


@pytest.mark.parametrize("name", WRITERS)
def test_the_folder_is_enough(tmp_path, name):
    write_format(name, tmp_path, [(np.zeros((30, 40), np.uint8), [(1, 2, 12.5, 4)])])
    assert boxes_of(training_sets(tmp_path)[0]) == {"0000.png": [[1, 2, 12.5, 4]]}


def test_difficult_crowded_and_invalid_objects_are_ignored(tmp_path):
    folder = copy_of_fixtures(tmp_path)
    edits = {
        "coco.json": ('[10, 20, 30, 40], "iscrowd": 0', '[10, 20, 30, 40], "iscrowd": 1'),
        "dlib.xml": ('left="10"', 'left="10" ignore="1"'),
        "Annotations/one.xml": ("<difficult>0", "<difficult>1"),
        "wider.txt": ("30 40 0 0 0 0", "30 40 0 0 0 1"),
    }
    for name, edit in edits.items():
        dataset = evaluation_set(save(folder / name, (folder / name).read_text("utf-8").replace(*edit)))
        one = dataset.pictures[names_of(dataset).index("one.png")]
        assert (one.boxes.tolist(), one.ignored.tolist()) == ([[50.5, 8, 25, 16]], [[10, 20, 30, 40]]), name


def test_fddb_has_ellipses_and_their_bounding_boxes():
    dataset = evaluation_set(FIXTURES / "fddb.txt")
    assert dataset.format == "fddb"
    for name, boxes in boxes_of(dataset).items():
        np.testing.assert_allclose(boxes, FIXTURE_BOXES[name], atol=1e-6)
    assert dataset.pictures[1].ellipses.tolist() == [[20, 15, 1.570796, 25, 40], [12.5, 8, 0, 63, 16]]


def test_the_folders_of_fddb_and_wider_face(tmp_path):
    for fold in (1, 2):
        photos(tmp_path / "fddb", f"originalPics/2002/0{fold}/img_1.jpg")
        save(tmp_path / f"fddb/FDDB-folds/FDDB-fold-0{fold}.txt", f"2002/0{fold}/img_1\n")
        save(tmp_path / f"fddb/FDDB-folds/FDDB-fold-0{fold}-ellipseList.txt", f"2002/0{fold}/img_1\n1\n9 5 0 9 5  1\n")
    assert boxes_of(evaluation_set(tmp_path / "fddb")) == {f"0{n}/img_1.jpg": [[0, 0, 18, 10]] for n in (1, 2)}
    for x, split in enumerate(("train", "val")):
        photos(tmp_path / "w", f"WIDER_{split}/images/0--Parade/a.jpg")
        save(
            tmp_path / f"w/wider_face_split/wider_face_{split}_bbx_gt.txt",
            f"0--Parade/a.jpg\n1\n{x} 2 3 4{' 0' * 6} \n",
        )
    save(tmp_path / "w/wider_face_split/wider_face_test_filelist.txt", "0--Parade/b.jpg\n")
    dataset = evaluation_set(tmp_path / "w")
    assert (dataset.format, dataset.split, boxes_of(dataset)) == ("wider", "val", {"a.jpg": [[1, 2, 3, 4]]})
    assert "WIDER_val" in dataset.pictures[0].source.parts


def test_uiuc_boxes_are_rows_then_columns_and_may_leave_the_image(tmp_path):
    photos(tmp_path, "TestImages/test-0.pgm", "TestImages/test-1.pgm", "TestImages_Scale/test-0.pgm")
    save(tmp_path / "trueLocations.txt", "0: (48,-6) (3, 90)\r\n1:\r\n")
    save(tmp_path / "trueLocations_Scale.txt", "0: (67,-1,150)\n\n")
    single, scaled = evaluation_set(tmp_path), evaluation_set(tmp_path, split="scale")
    assert (single.format, scaled.format) == ("uiuc", "uiuc-scale")
    assert boxes_of(single) == {"test-0.pgm": [[-6, 48, 100, 40], [90, 3, 100, 40]], "test-1.pgm": []}
    assert boxes_of(scaled) == {"test-0.pgm": [[-1, 67, 150, 60]]}


def test_a_rotated_face_is_a_square_with_an_angle(tmp_path):
    photos(tmp_path, "a.png", "faceless.png")
    save(tmp_path / "landmarks.txt", "#filename left-eye right-eye\na.png 50 30 50 40 45 35 40 30 40 35 45 40\n")
    dataset = evaluation_set(tmp_path)
    assert dataset.format == "mit-cmu-rotated"
    assert boxes_of(dataset) == {"a.png": [[31.5, 21.5, 27, 27]], "faceless.png": []}
    assert dataset.pictures[0].angles.tolist() == [90]


@pytest.mark.parametrize(
    "table",
    [
        "image,x,y,w,h\na.png,10,20,30,40",
        "X Min;Y Min;X Max;Y Max;File Name\n10,0;20;40;60;a.png",
        "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,image_height\nc,10,20,30,40,a.png,100,80",
        "path\tcx\tcy\twidth\theight\na.png\t25\t40\t30\t40",
        "image_id,x0,y0,x1,y1\na,10,20,40,60",
        "name,x1,y1,x2,y2\na.png,40,60,10,20",
        "file,x_center,y_center,width,height\na.png,0.25,0.5,0.3,0.5",
        'sep=;\nMy boxes;;;;\n;;;;\nfile;x;y;w;h\n"a.png";"10";20;30;40\n;;;;\nfile;x;y;w;h\n',
        "a.png,1,10,20,30,40",
        "file,xmin,ymin,xmax,ymax,width,height\na.png,10,20,40,60,30,40",
    ],
)
def test_tables_as_tools_and_spreadsheets_save_them(tmp_path, table):
    photos(tmp_path, "a.png")
    assert boxes_of(evaluation_set(save(tmp_path / "t.csv", table))) == {"a.png": [[10, 20, 30, 40]]}


@pytest.mark.parametrize(
    ("label", "settings"),
    [
        ("0 0.25 0.5 0.3 0.5 0.93", ""),
        ("0 0.1 0.25 0.4 0.3 0.2 0.75", ""),
        ("0 0.25 0.5 0.3 0.5 0.9 0.9", "kpt_shape: [1, 2]"),
        ("class x y w h\r\n0;0,25;0,5;0,3;0,5\r\n\r\n", ""),
        ("0,0.25,0.5,0.3,0.5", ""),
        ("0.000000e+00 2.5e-01 5e-01 3e-01 5e-01", ""),
    ],
)
def test_yolo_lines(tmp_path, label, settings):
    photos(tmp_path, "images/a.png")
    save(tmp_path / "labels/a.txt", label)
    dataset = evaluation_set(save(tmp_path / "data.yaml", f"train: images\nnames: [no]\n{settings}"))
    assert (boxes_of(dataset), dataset.labels) == ({"a.png": [[10, 20, 30, 40]]}, ("no",))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "a.png,10,20,40,60,cat", "no header that says what its numbers are"),
        ("t.csv", "file,x,y,w,h\na.png,1,2,3,4\na.png,1,2,three,4", "line 3: 'three' is not a number"),
        ("t.csv", "file,x,y,w,h\na.png,1,2,,4", "line 2: a number is missing"),
        ("t.csv", "file,x,y,w,h\na.png,1,2,nan,4", "line 2: 'nan' is not a number"),
        ("t.csv", "file,x,y,w,h\na.png,1,5,2,3,4", "line 2: it has more cells"),
        ("t.csv", "file;x;y;w;h\na.png;1,234;2;3;4", "could be 1234 or 1.234"),
        ("t.csv", "file,width,height,xmin,ymin,xmx,ymax\na.png,100,80,1,2,3,4", "no header"),
        ("t.csv", "file,width,height,xmin,ymin,xmax,ymax\na.png,200,160,1,2,3,4", "is 100x80, not 200x160"),
        ("t.json", '{"images": [', "damaged or cut short"),
        ("t.json", "[1]", "not a COCO dataset"),
        ("t.json", '{"images": [{"id": 1}], "annotations": []}', "has no 'file_name'"),
        ("t.json", '{"images": [3], "annotations": []}', "must be lists of objects"),
        ("t.json", '{"images": [], "annotations": [{"id": 4, "image_id": 1}]}', "annotation 4: no image has the id 1"),
        ("t.xml", "<dataset><images>", "damaged or cut short"),
        ("t.xml", "<opencv_storage/>", "holds no annotations"),
        ("t.xml", "<dataset>\n<image file='a.png'>\n<box top='1'/></image></dataset>", "line 3: a number is missing"),
        ("t.txt", "", "it is empty"),
        ("t.txt", "hello\nworld", "no known format"),
        ("t.txt", "a.png 10 20 30 40", "line 1: the count is 10"),
        ("t.txt", "a.png\n2\n1 2 3 4 0 0 0 0 0 0\n", "line 2: the count is 2, but 1 faces"),
        ("t.yaml", "train: [", "YAML is damaged"),
        ("t.yaml", "train: nowhere", "there is no 'nowhere'"),
        ("t.vec", "not samples at all", "not a .vec file"),
        ("t.xlsx", "PK", "save it as CSV"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, content, message):
    photos(tmp_path, "a.png")
    with pytest.raises(HaarkitError, match=f"{name}.*{message}"):
        training_sets(save(tmp_path / name, content))


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("0 25 40 30 40", "not a fraction"),
        ("0 0.5 0.5 0.1", "it has 4 values"),
        ("3 .5 .5 .1 .1", "class 3 has no name"),
    ],
)
def test_a_bad_yolo_line_is_named(tmp_path, label, message):
    photos(tmp_path, "a.png")
    save(tmp_path / "classes.txt", "cat\n")
    save(tmp_path / "a.txt", f"0 .5 .5 .1 .1\n{label}")
    with pytest.raises(HaarkitError, match=rf"a\.txt, line 2: .*{message}"):
        training_sets(tmp_path)


def test_labels_made_for_another_size_are_not_used(tmp_path):
    photos(tmp_path, "a.png", "b.png", "c.png")
    for stem, size in ("a", (200, 160)), ("b", (100, 80)), ("c", (0, 0)):
        save(tmp_path / f"{stem}.xml", voc_xml(f"{stem}.png", size, [("cat", 1, 2, 30, 40)]))
    dataset = evaluation_set(tmp_path)
    assert names_of(dataset) == ["b.png", "c.png"]
    assert "a.png is 100x80, not 200x160" in dataset.notes[0]


def test_xml_never_reads_another_file(tmp_path):
    photos(tmp_path, "a.png")
    entity = f'<!DOCTYPE annotation [<!ENTITY e SYSTEM "{save(tmp_path / "other.md", "outside").as_uri()}">]>'
    save(tmp_path / "a.xml", entity + voc_xml("a.png", (100, 80), [("cat", 1, 2, 3, 4)]).replace("cat", "cat&e;"))
    assert evaluation_set(tmp_path).labels == ("cat",)


def test_coco_ids_may_be_numbers_or_text(tmp_path):
    folder = copy_of_fixtures(tmp_path)
    document = json.loads((folder / "coco.json").read_text("utf-8"))
    for annotation in document["annotations"]:
        annotation.update(image_id=str(annotation["image_id"]), category_id=1.0, iscrowd="0")
    assert boxes_of(evaluation_set(save(folder / "coco.json", json.dumps(document)), "señal")) == FIXTURE_BOXES


@pytest.mark.parametrize(
    ("source", "label", "format", "split", "images", "boxes"),
    [
        ("mit-cmu", None, "mit-cmu", None, 130, 511),
        ("mit-cmu/boxes.txt", None, "mit-cmu", None, 130, 511),
        ("mit-cmu/rotated", None, "mit-cmu-rotated", None, 50, 223),
        ("uiuc-cars/trueLocations.txt", None, "uiuc", None, 170, 200),
        ("uiuc-cars/trueLocations_Scale.txt", None, "uiuc-scale", None, 108, 139),
        ("penn-fudan", None, "yolo", "test", 74, 160),
        ("bccd", "WBC", "voc", "test", 72, 71),
        ("bccd/JPEGImages", "WBC", "voc", "test", 72, 71),
        ("faces/caltech", None, "crops", None, 6713, 0),
    ],
)
def test_public_sets(data, source, label, format, split, images, boxes):
    dataset = evaluation_set(data / source, label)
    assert (dataset.format, dataset.split, len(dataset.pictures)) == (format, split, images)
    assert sum(len(picture.boxes) for picture in dataset.pictures) == boxes


def test_public_backgrounds_and_vec_files(data):
    assert len(background_set(data / "backgrounds").pictures) == 3293
    assert len(training_sets(data / "cascades/vec/haartraining_24x24.vec")[0].pictures) == 72
    fire = training_sets(data / "cascades/vec/gui_fire_36x24.vec", window=(36, 24))[0]
    assert (len(fire.pictures), fire.pictures[0].read().shape) == (100, (24, 36))
