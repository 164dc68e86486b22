"""Finding the images that an annotation file names."""

# Paths stay strings here, as a list may have a million lines.
# ruff: noqa: PTH100, PTH110, PTH113, PTH121, PTH208

import os
import re
from collections.abc import Sequence
from pathlib import Path

from haarkit.datasets.splits import split_of_file, split_of_folder
from haarkit.datasets.text import folded
from haarkit.runtime.errors import HaarkitError
from haarkit.runtime.images import is_image

IMAGE_FOLDERS = ("images", "jpegimages", "image", "img", "imgs", "photos", "pictures", "originalpics", "data")
LABEL_FOLDERS = ("annotations", "annotation", "labels", "label", "xml", "xmls", "fddb-folds", "wider_face_split")
_ABSOLUTE = re.compile(r"/|[A-Za-z]:/")


def subfolders(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            return sorted(Path(entry) for entry in entries if entry.is_dir())
    except OSError:
        return []


def usual_folders(annotations: Path) -> list[Path]:
    """Where tools put the images of an annotation file that gives only their names: its own split's folders first."""
    split, here = split_of_file(annotations.name), Path(os.path.abspath(annotations)).parent
    found = [here, here.parent] if here.name.lower() in LABEL_FOLDERS else [here]
    for _ in range(2):
        found += [
            below
            for folder in found
            for below in subfolders(folder)
            if below.name.lower() in IMAGE_FOLDERS or (split and split_of_folder(below.name) == split)
        ]
    unique = list(dict.fromkeys(found))
    return sorted(unique, key=lambda folder: not (split and split in map(split_of_folder, folder.parts[-2:])))


class Locator:
    """Turns a name written in a list into an existing path, whichever system and folder the list was made in."""

    def __init__(self, listing: Path, folders: Sequence[Path] = ()) -> None:
        here = Path(os.path.abspath(listing)).parent  # links are kept, as the user sees them
        self._folders = list(dict.fromkeys(f"{folder}/" for folder in (*folders, here, Path.cwd())))
        self._here = here
        self._indexes: dict[str, dict[str, str]] = {}

    def __call__(self, written: str) -> str:
        name = written.strip().replace("\\", "/")
        is_absolute = _ABSOLUTE.match(name)
        places = [name] if is_absolute else [folder + name for folder in self._folders]
        for place in places:
            if os.path.isfile(place):
                return _tidied(place) if "/." in place or "//" in place else place
        parts, others = name.removeprefix("./").split("/"), []
        if is_absolute:  # from somebody else's disk: the end of the path may still hold
            others = [folder + "/".join(parts[cut:]) for cut in range(1, len(parts)) for folder in self._folders]
        elif parts[0] == self._here.name:  # written from the folder above the list's
            others = [f"{self._here.parent}/{name}"]
        for place in places + others:
            if (found := self._loosely(os.path.normpath(place))) and os.path.isfile(found):
                return found
        looked = "" if is_absolute else " in " + " and in ".join(folder[:-1] for folder in self._folders)
        raise HaarkitError(f"there is no image {written.strip()!r}; looked{looked or ' there and beside the list'}")

    def _loosely(self, path: str) -> str | None:
        """The path in whichever letter case exists, as on Windows, and with an image's extension if it has none."""
        if os.path.exists(path):
            return path
        above, name = os.path.split(path)
        if not (above and name and (folder := self._loosely(above))):
            return None
        if folder not in self._indexes:
            self._indexes[folder] = _index(folder)
        return self._indexes[folder].get(folded(name))


def _tidied(path: str) -> str:
    """Without `.` and `..`. After a linked folder, `..` leads above the link's target, which only the disk knows."""
    tidy = os.path.normpath(path)
    return (
        tidy if ".." not in path or (os.path.exists(tidy) and os.path.samefile(tidy, path)) else os.path.realpath(path)
    )


def _index(folder: str) -> dict[str, str]:
    """A folder's paths by their names in lower case, and images also by stem. A key that fits two files is dropped."""
    try:
        names = os.listdir(folder)
    except OSError:
        return {}
    index: dict[str, str] = {}
    for name in names:
        for key in (name, name.rpartition(".")[0]) if is_image(name) else (name,):
            index[folded(key)] = "" if folded(key) in index else f"{folder.rstrip('/')}/{name}"
    return index
