"""Reading and writing cascades, datasets and samples."""

import itertools
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import cv2
from pycocotools.coco import COCO
from timing import HAARKIT, Case, script

import haarkit
from cases.inputs import write_info
from haarkit.datasets import background_set, evaluation_set, training_sets
from haarkit.formats import TARGETS, obstacle
from haarkit.runtime.images import list_images, read_image, write_image


def _size(path: Path) -> str:
    return f"{len(haarkit.load(path).trees):,} trees"


def _models(data: Path) -> list[Path]:
    """Of plain stumps, which most formats hold."""
    return [data / "cascades/new_stop_sign.xml", haarkit.stock_path("frontalface_default")]


def load(data: Path, scratch: Path, _: object) -> Iterator[Case]:
    formats = {"XML": "opencv", "old XML": "opencv-old", "JSON": "opencv-json", "YAML": "opencv-yaml"}
    for (name, target), model in itertools.product(formats.items(), _models(data)):
        (path,) = haarkit.save(haarkit.load(model), scratch / f"model.{name.split()[-1].lower()}", target)
        calls = partial(haarkit.load, path), partial(cv2.CascadeClassifier, str(path))
        yield Case(f"Load {name}", _size(model), calls, peer="cv2")
    for model in _models(data):
        names = (scratch / f"{model.stem}-{number}.xml" for number in itertools.count())

        def construct(owner, model=model, names=names) -> None:
            (link := next(names)).symlink_to(model.absolute())  # haarkit remembers a file by its name
            owner.CascadeClassifier(str(link))

        calls = partial(construct, haarkit), partial(construct, cv2)
        yield Case("`CascadeClassifier(path)`", _size(model), calls, peer="cv2")


def convert(data: Path, scratch: Path, _: object) -> Iterator[Case]:
    def case(job: str, name: str, source: Path, to: str) -> Case:
        target = scratch / f"converted-{to}.out"
        python = partial(lambda: haarkit.save(haarkit.load(source), target, to))
        return Case(job, name, [python], [[*HAARKIT, "convert", source, target, "--to", to]])

    for old in data / "cascades/old_cars.xml", data / "cascades/old_face_alt.xml":
        ours, paths = (
            case("Convert old XML to `opencv`", _size(old), old, "opencv"),
            (str(old), str(scratch / "new.xml")),
        )
        python, command = (
            partial(cv2.CascadeClassifier.convert, *paths),
            script("import cv2; cv2.CascadeClassifier.convert(*given)", *paths),
        )
        yield ours._replace(python=[*ours.python, python], command=[*ours.command, command], peer="cv2")
    for job, name in (
        ("a traincascade folder", "tc_unfinished"),
        ("OpenMV", "openmv_face.cascade"),
        ("HAAR.js", "haarjs_mouth.json"),
    ):
        source = data / "cascades" / name
        yield case(f"Convert {job} to `opencv`", _size(source), source, "opencv")
    others = [data / f"cascades/{name}.xml" for name in ("lbp_cars", "lbp_animeface")]
    for to in TARGETS:
        held = [model for model in [*_models(data), *others] if not obstacle(haarkit.load(model), to)]
        for model in held[:2]:
            yield case(f"Convert to `{to}`", _size(model), model, to)


def datasets(data: Path, scratch: Path, _: object) -> Iterator[Case]:
    for name, folder, count in ("80x80 JPEGs", "faces/mtfl", 3000), ("640x480 JPEGs", "bccd/JPEGImages", 200):
        paths = [str(path) for path in list_images(data / folder)[:count]]
        calls = [
            partial(lambda *both: [*map(*both)], read, paths) for read in (read_image, partial(cv2.imread, flags=0))
        ]
        yield Case("Read images", f"{count:,} {name}", calls, peer="`cv2.imread`")

    crops, photos, listing = data / "faces/caltech", list_images(data.absolute() / "backgrounds"), scratch / "bg.txt"
    calls = partial(training_sets, crops), lambda: sorted(crops.rglob("*.jpg"))
    yield Case("List a folder", f"{len(calls[1]()):,} crops", calls, peer="`sorted(rglob)`")
    listing.write_text("".join(f"{path}\n" for path in photos))
    calls = (
        partial(background_set, listing),
        lambda: [Path(line).is_file() for line in listing.read_text().splitlines()],
    )
    yield Case("List a `bg.txt`", f"{len(photos):,} lines", calls, peer="`is_file` alone")
    stems = (data / "bccd/ImageSets/Main/trainval.txt").read_text().split()
    files = [data / f"bccd/Annotations/{stem}.xml" for stem in stems]
    calls = partial(training_sets, data / "bccd", "WBC"), lambda: [*map(ElementTree.parse, files)]
    yield Case("List VOC", f"{len(files)} files", calls, peer="`ElementTree.parse` alone")
    for count in 300, 30_000:
        images = [{"id": index, "file_name": str(path)} for index, path in enumerate(photos[: count // 10])]
        boxes = [
            {"id": index, "image_id": index % len(images), "category_id": 1, "bbox": [index % 9, 5, 20.5, 30]}
            for index in range(count)
        ]
        document = {"images": images, "annotations": boxes, "categories": [{"id": 1, "name": "thing"}]}
        (coco := scratch / "coco.json").write_text(json.dumps(document))
        calls = partial(evaluation_set, coco), partial(COCO, coco)
        yield Case("List COCO", f"{count:,} boxes", calls, peer="pycocotools, which opens no image")


def samples(data: Path, scratch: Path, opencv3: Path | None) -> Iterator[Case]:
    (scratch / "photos").symlink_to(data.absolute() / "bccd/JPEGImages")
    photos = list_images(scratch / "photos")
    (scratch / "near.txt").write_text("".join(f"photos/{path.name}\n" for path in photos))
    write_info(scratch / "info.dat", evaluation_set(data / "bccd", "RBC", "trainval").pictures, "photos")
    (scratch / "test").mkdir()
    write_image(scratch / "large.png", read_image(photos[0]))
    write_image(scratch / "small.png", read_image(photos[0])[:50, :50])
    programs = [[*HAARKIT, "createsamples"], *([[opencv3.absolute() / "bin/opencv_createsamples"]] if opencv3 else [])]
    for name, flags in {
        "500 from a 640x480 picture": "-img large.png -bg near.txt -vec a.vec -num 500",
        "5,000 from a 50x50 picture": "-img small.png -bg near.txt -vec a.vec -num 5000",
        "300 test images": "-img small.png -bg near.txt -info test/info.dat -num 300",
        "3,000 crops": "-info info.dat -vec a.vec -num 3000",
    }.items():
        commands = [["env", "-C", scratch, *program, *flags.split()] for program in programs]
        yield Case("`createsamples`", name, command=commands, peer="opencv_createsamples" if opencv3 else "")
