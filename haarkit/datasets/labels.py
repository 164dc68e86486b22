"""Picking classes. Boxes of the others are left out, which makes them background."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from haarkit.datasets.text import folded
from haarkit.datasets.types import Dataset, Picture
from haarkit.runtime.errors import HaarkitError

_UNNAMED = "unlabelled"  # a box with no class, among boxes that have one


def choose_labels(datasets: Sequence[Dataset], wanted: str | Iterable[str] | None) -> tuple[str, ...]:
    """The classes to keep, as the data spells them. Letter case does not tell classes apart."""
    counts: Counter[str] = Counter()
    for dataset in datasets:
        counts.update(dict.fromkeys(dataset.classes + dataset.labels, 0))
        if any(picture.labels for picture in dataset.pictures):
            counts.update(chain.from_iterable(map(_labels, dataset.pictures)))
    spellings: dict[str, str] = {}
    for label in sorted(counts, key=lambda label: (-counts[label], label)):
        if (spelling := spellings.setdefault(folded(label), label)) != label:
            counts[spelling] += counts.pop(label)
    if not counts:
        return ()
    where = ", ".join(dataset.name for dataset in datasets)
    in_use = sorted(+counts)
    listing = ", ".join(f"{label} ({counts[label]} boxes)" for label in in_use or counts)
    names = [wanted] if isinstance(wanted, str | int) else list(wanted or ())
    if not names:
        picked_before = {label for dataset in datasets for label in dataset.labels}
        if len(in_use) > 1 and not picked_before.issuperset(in_use):
            raise HaarkitError(f"{where}: there are {len(in_use)} classes; pick one with --label: {listing}")
        return tuple(in_use)
    for name in names:
        if folded(str(name).strip()) not in spellings:
            raise HaarkitError(f"{where}: no class is named {name!r}; --label can be: {listing}")
    return tuple(dict.fromkeys(spellings[folded(str(name).strip())] for name in names))


def _labels(picture: Picture) -> Sequence[str]:
    if picture.labels and all(picture.labels):
        return picture.labels
    return [label or _UNNAMED for label in picture.labels or [""] * len(picture.boxes)]


def keep_labels(dataset: Dataset, labels: tuple[str, ...]) -> Dataset:
    """A dataset with no classes, such as a folder of crops, is all of the wanted one."""
    if not any(picture.labels or picture.ignored_labels for picture in dataset.pictures):
        return replace(dataset, labels=labels if dataset.labels or dataset.classes else ())
    spellings = {folded(label): label for label in labels}
    return replace(dataset, pictures=tuple(_keep(picture, spellings) for picture in dataset.pictures), labels=labels)


def _keep(picture: Picture, spellings: dict[str, str]) -> Picture:
    if picture.labels and not len(picture.ignored) and set(picture.labels).issubset(spellings.values()):
        return picture
    labels = [spellings.get(folded(label)) for label in _labels(picture)]
    kept = np.array([label is not None for label in labels], bool)
    ignored_labels = picture.ignored_labels or [""] * len(picture.ignored)
    ignored = [at for at, label in enumerate(ignored_labels) if not (label and spellings) or folded(label) in spellings]
    return replace(
        picture,
        boxes=picture.boxes[kept],
        labels=tuple(filter(None, labels)),
        ignored=picture.ignored[ignored],
        ignored_labels=tuple(ignored_labels[at] for at in ignored),
        ellipses=None if picture.ellipses is None else picture.ellipses[kept],
        angles=None if picture.angles is None else picture.angles[kept],
    )
