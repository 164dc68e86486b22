import json

import pytest

import haarkit
from tests.evaluation.models import write_set

COCO = [
    {"image_id": "c", "bbox": [100, 10, 22, 22], "score": 0.7},
    {"image_id": "a", "bbox": [20, 20, 40, 40.5], "score": 0.9},
    {"file_name": "b.png", "bbox": [60, 30, 64, 64], "score": 0.5},
]
SAME = {
    "coco": json.dumps(COCO, indent=1),
    "rows": "\ufeffc.png 100 10 22 22 .7\r\n\r\nC:\\set\\a.png 20 20 40 40.5 .9\r\nb.png 60 30 64 64 .5",
    "blocks": "c\n1\n100 10 22 22 0.7\nd\n0\na\n1\n20 20 40 40.5 0.9\nb\n1\n60 30 64 64 0.5\n",
    "table": "conf;image;x1;y1;x2;y2\n0,7;c.png;100;10;122;32\n0,9;a.png;20;20;60;60,5\n0,5;b.png;60;30;124;94",
}


def score(folder, text, data=None, **keywords):
    (folder / "found.txt").write_text(text)
    return haarkit.evaluate([], data or write_set(folder)[1], detections=folder / "found.txt", **keywords)[0]


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_curve(tmp_path, form):
    curve = score(tmp_path, SAME[form]).curves["score"]
    assert curve.thresholds[1:].tolist() == [0.9, 0.7, 0.5]
    assert (curve.hits.tolist(), curve.false_positives.tolist()) == ([0, 1, 1, 2], [0, 0, 1, 1])


@pytest.mark.parametrize("form", ["--json", "--csv", "--coco"])
def test_what_detect_writes_scores_as_the_model_does(cli, tmp_path, form):
    model, data = write_set(tmp_path)
    (tmp_path / "found").write_text(cli("detect", model, tmp_path, form, "--min-neighbors", 1).stdout)
    result = cli("evaluate", model, "--data", data, "--detections", tmp_path / "found", "--json")
    own, read = (each["curves"]["score"] for each in json.loads(result.stdout)["results"])
    assert own["hits"][-1] == 4 and read.items() <= own.items()


def test_coco_ids_and_classes_come_from_the_data(tmp_path):
    write_set(tmp_path)
    box, truth = [20, 20, 40, 40], tmp_path / "truth.json"
    truth.write_text(
        json.dumps(
            {
                "images": [{"id": 7, "file_name": "a.png"}],
                "categories": [{"id": 1, "name": "cat"}, {"id": 2, "name": "dog"}],
                "annotations": [{"id": n, "image_id": 7, "category_id": n, "bbox": box} for n in (1, 2)],
            }
        )
    )
    found = json.dumps([{"image_id": 7, "category_id": n, "bbox": box, "score": n} for n in (1, 2, 2)])
    assert [score(tmp_path, found, truth, labels=label).false_positives for label in ("cat", "dog")] == [0, 1]


def test_no_detections_and_unknown_images(tmp_path):
    assert score(tmp_path, "[]").figures["average_precision"].value == 0
    assert "no scores" in score(tmp_path, "a.png 20 20 40 40\nb.png 1 1 5 5").warnings[0]
    assert "such as z.png" in score(tmp_path, "a.png 20 20 40 40 1\nz.png 1 1 5 5 1").warnings[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("hello", "line 1"),
        ("a.png 1 2 3 4 5\na.png 1 2 3", "line 2"),
        ("a.png 1 2 -3 4 5", "negative"),
        ("a\n2\n1 2 3 4 5", "that many boxes"),
        ('[{"image_id": "a", "bbox": [1, 2, 3, 4], "score": NaN}]', "not a number"),
        ('[{"image_id": "a"}]', "bbox"),
        ('[{"image_id": "a", "bb', "JSON"),
        ("z.png 1 2 3 4 5", "none of its images"),
    ],
)
def test_bad_files_are_named(tmp_path, text, words):
    with pytest.raises(haarkit.HaarkitError, match=f"found.txt.*{words}"):
        score(tmp_path, text)
