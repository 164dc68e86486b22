"""A training run's state on disk: a .npz of plain arrays, with no pickle. docs/training.md gives the layout."""

import hashlib
import zipfile
import zlib
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from haarkit.model import Cascade, Features, Stages, Trees
from haarkit.runtime.errors import HaarkitError, blaming
from haarkit.runtime.files import replacing
from haarkit.training.job import Job, State
from haarkit.training.mining import Negatives

VERSION = 1
_TABLES: dict[str, Any] = {"features": Features, "trees": Trees, "stages": Stages}
_WAY_OUT = "Delete it, or pass --restart, to train afresh"


def fingerprint(job: Job) -> str:
    """A digest of the data, and of the options that differ from their defaults, less the time budget."""
    options = replace(job.options, time_budget=None)
    chosen = {
        field.name: value for field in fields(options) if (value := getattr(options, field.name)) != field.default
    }
    digest = hashlib.sha256(repr(sorted(chosen.items())).encode())
    arrays = [job.fit.objects.pixels, *(_cascade_arrays(job.base).values() if job.base else ())]
    for side in (job.fit, job.held):
        arrays += [side.objects.shapes, side.objects.boxes]
        for scene in side.scenes:
            # Sizes stand in for the content of files, which would take longer to read than a stage takes to train.
            content = scene.source if isinstance(scene.source, np.ndarray) else np.array(scene.source.stat().st_size)
            arrays += [content, scene.boxes, scene.ignored]
    for array in arrays:
        digest.update(np.ascontiguousarray(array))
    return digest.hexdigest()


def _cascade_arrays(cascade: Cascade) -> dict[str, np.ndarray]:
    tables = {name: getattr(cascade, name) for name in _TABLES}
    return {
        f"{name}.{f.name}": np.asarray(getattr(table, f.name)) for name, table in tables.items() for f in fields(table)
    }


def write_checkpoint(path: Path, state: State, digest: str) -> None:
    assert state.cascade is not None
    arrays: dict[str, Any] = {
        "version": VERSION,
        "fingerprint": digest,
        "window": state.cascade.window,
        "notice": state.cascade.notice,
    }
    arrays |= {name: getattr(state, name) for name in ("rounds", "acceptance", "ending")} | _cascade_arrays(
        state.cascade
    )
    for name in ("negatives", "suspects"):
        arrays |= {f"{name}.{field}": array for field, array in getattr(state, name)._asdict().items()}
    with replacing(path) as scratch, scratch.open("wb") as file:
        np.savez(file, **arrays)


def read_checkpoint(path: Path, digest: str | None = None) -> State:
    """The saved state, which must come from the run with this fingerprint."""
    with blaming(path):
        try:
            with np.load(path, allow_pickle=False) as stored:
                if stored["version"] > VERSION:
                    raise HaarkitError(f"this checkpoint is of a later haarkit. {_WAY_OUT}")
                if digest not in (None, stored["fingerprint"]):
                    raise HaarkitError(f"this checkpoint is of other data or options. {_WAY_OUT}")
                return _state({name: array.item() if array.ndim == 0 else array for name, array in stored.items()})
        except (ValueError, KeyError, EOFError, TypeError, NotImplementedError, zipfile.BadZipFile, zlib.error):
            raise HaarkitError(f"this is not a whole haarkit checkpoint. {_WAY_OUT}") from None


def _state(stored: dict[str, Any]) -> State:
    def group(name: str) -> dict[str, Any]:
        return {key.partition(".")[2]: value for key, value in stored.items() if key.startswith(f"{name}.")}

    tables = {name: table(**group(name)) for name, table in _TABLES.items()}
    cascade = Cascade(tuple(stored["window"]), **tables, notice=stored["notice"])
    negatives, suspects = Negatives(**group("negatives")), Negatives(**group("suspects"))
    return State(cascade, negatives, suspects, stored["rounds"], stored["acceptance"], stored["ending"])
