"""Write one set of labelled pictures in every annotation format, each as its usual tool lays it out."""

import csv
import json
from xml.sax.saxutils import escape, quoteattr

from haarkit.runtime.images import write_image


def write_every_format(folder, pictures, label="thing"):
    """`pictures` is a list of (image, boxes as x, y, width, height). Returns the source to read, by format.

    The keys are those of WRITERS, and "arrays".
    """
    return {name: write_format(name, folder / name, pictures, label) for name in WRITERS} | {"arrays": list(pictures)}


def write_format(name, folder, pictures, label="thing"):
    images, write = WRITERS[name]
    rows = []
    for index, (image, boxes) in enumerate(pictures):
        write_image(folder / images / f"{index:04}.png", image)
        rows.append((f"{index:04}", image.shape[1], image.shape[0], [[float(v) for v in box] for box in boxes]))
    return write(folder, rows, label)


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def voc_xml(name, size, objects, source=""):
    """`objects` are (label, xmin, ymin, xmax, ymax), with a sixth value for `difficult`."""
    body = "".join(
        f"<object><name>{escape(label)}</name><difficult>{len(difficult)}</difficult><bndbox><xmin>{left:.10g}</xmin>"
        f"<ymin>{top:.10g}</ymin><xmax>{right:.10g}</xmax><ymax>{bottom:.10g}</ymax></bndbox></object>\n"
        for label, left, top, right, bottom, *difficult in objects
    )
    head = f"<filename>{name}</filename><source>{source}</source>"
    return f"<annotation>{head}<size><width>{size[0]}</width><height>{size[1]}</height></size>\n{body}</annotation>"


def _voc(place, source="", start=0, end=0):
    def write(folder, rows, label):
        for stem, width, height, boxes in rows:
            objects = [(label, x + start, y + start, x + w + end, y + h + end) for x, y, w, h in boxes]
            save(folder / place / f"{stem}.xml", voc_xml(f"{stem}.png", (width, height), objects, source))
        return folder

    return write


def _yolo(place, index_name, index_text):
    def write(folder, rows, label):
        for stem, width, height, boxes in rows:
            fractions = [((x + w / 2) / width, (y + h / 2) / height, w / width, h / height) for x, y, w, h in boxes]
            save(
                folder / place / f"{stem}.txt", "".join("0 {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*f) for f in fractions)
            )
        save(folder / index_name, index_text.format(label))
        return folder

    return write


def _coco(folder, rows, label):
    boxes = [(index, box) for index, row in enumerate(rows) for box in row[3]][::-1]
    document = {
        "images": [{"id": i, "file_name": f"{r[0]}.png", "width": r[1], "height": r[2]} for i, r in enumerate(rows)],
        "annotations": [{"id": i, "image_id": at, "category_id": 1, "bbox": box} for i, (at, box) in enumerate(boxes)],
        "categories": [{"id": 1, "name": label}],
    }
    return save(folder / "annotations/instances.json", json.dumps(document))


def _dlib(folder, rows, label):
    lines = ["<dataset><images>"]
    for stem, _, _, boxes in rows:
        lines.append(f"<image file='images/{stem}.png'>")
        lines += [
            f"<box left='{x:.10g}' top='{y:.10g}' width='{w:.10g}' height='{h:.10g}' label={quoteattr(label)}/>"
            for x, y, w, h in boxes
        ]
        lines.append("</image>")
    return save(folder / "boxes.xml", "\n".join([*lines, "</images></dataset>"]))


def _csv(folder, rows, label):
    with (folder / "boxes.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["filename", "width", "height", "class", "xmin", "ymin", "xmax", "ymax"])
        for stem, width, height, boxes in reversed(rows):
            cells = [[label, x, y, x + w, y + h] for x, y, w, h in boxes] or [[""] * 5]
            table.writerows([f"{stem}.png", width, height, *row] for row in cells)
    return folder / "boxes.csv"


def _info(folder, rows, _):
    lines = [f"img/{r[0]}.png {len(r[3])} " + " ".join(f"{v:.10g}" for box in r[3] for v in box) for r in rows]
    return save(folder / "info.dat", "\n".join(lines) + "\n")


WRITERS = {  # the images' folder, and the writer of the labels
    "voc": ("JPEGImages", _voc("Annotations")),
    "voc-challenge": ("JPEGImages", _voc("Annotations", "<annotation>PASCAL VOC2007</annotation>", start=1)),
    "voc-roboflow": ("train", _voc("train", "<database>roboflow.ai</database>", start=1, end=1)),
    "voc-flat": (".", _voc(".")),
    "yolo": ("images/train", _yolo("labels/train", "data.yaml", "train: images/train\nnames: [{}]\n")),
    "yolo-flat": (".", _yolo(".", "classes.txt", "{}\n")),
    "coco": ("images", _coco),
    "dlib": ("images", _dlib),
    "csv": ("images", _csv),
    "info": ("img", _info),
}
