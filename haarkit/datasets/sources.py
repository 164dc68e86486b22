"""Telling apart what a caller may pass as data: paths, Datasets, arrays, images, pairs, and sequences of them."""

import os
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from haarkit.datasets.arrays import is_pair, is_stack, read_items, read_stack
from haarkit.datasets.files import open_file, read_backgrounds
from haarkit.datasets.folders import open_folder
from haarkit.datasets.types import Dataset, Splits
from haarkit.runtime.errors import HaarkitError
from haarkit.runtime.images import is_image


def open_sources(
    sources: Any, window: tuple[int, int] | None = None, as_backgrounds: bool = False
) -> list[tuple[str, Splits]]:
    """Each source's name and splits. A run of single images or pairs is one source."""
    opened = []
    for are_single, run in groupby(_flattened(sources), _is_single):
        for source in [read_items(list(run), not as_backgrounds)] if are_single else run:
            if is_stack(source):
                opened.append(_whole(read_stack(source, not as_backgrounds)))
            elif isinstance(source, Dataset):
                opened.append(_whole(source))
            elif not (path := Path(source).expanduser()).exists() or not os.fspath(source):
                raise HaarkitError(f"{source}: no such file or folder")
            elif as_backgrounds:
                opened.append(_whole(read_backgrounds(path)))
            else:
                opened.append((str(path), open_folder(path, window) if path.is_dir() else open_file(path, window)))
    return opened


def _whole(dataset: Dataset) -> tuple[str, Splits]:
    return dataset.name, {None: lambda: dataset}


def _flattened(sources: Any) -> Iterator[Any]:
    is_array = isinstance(sources, np.ndarray) and sources.dtype.kind not in "OU"
    if is_array or isinstance(sources, str | bytes) or is_pair(sources) or not isinstance(sources, Iterable):
        yield sources
    else:
        for source in sources:
            yield from _flattened(source)


def _is_single(source: Any) -> bool:
    if isinstance(source, str | os.PathLike):
        return is_image(source) and not Path(source).is_dir()
    return not (isinstance(source, Dataset) or is_stack(source))
