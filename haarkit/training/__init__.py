"""Training: samples, mining, the cascade loop and checkpoints."""

import logging
from dataclasses import fields
from pathlib import Path
from typing import Any

from haarkit.model import Cascade
from haarkit.runtime.errors import HaarkitError
from haarkit.runtime.files import PathLike
from haarkit.runtime.threads import limit_threads
from haarkit.training.options import TrainOptions

__all__ = ["TrainOptions", "train"]


def train(
    positives: Any,
    backgrounds: Any = None,
    *,
    extend: Cascade | PathLike | None = None,
    checkpoint: PathLike | None = None,
    threads: int | None = None,
    progress: bool = True,
    **options: Any,
) -> Cascade:
    """Train a cascade on a dataset, a folder of crops or arrays. `options` are the fields of TrainOptions.

    `extend` is a model to add stages to. With a `checkpoint` path, the same call resumes after an interruption.
    """
    from haarkit.evaluation.models import open_model
    from haarkit.training.run import run_training

    if unknown := options.keys() - {field.name for field in fields(TrainOptions)}:
        raise HaarkitError(f"train has no option {', '.join(sorted(unknown))}")
    base = None if extend is None else open_model(extend).cascade
    saved = None if checkpoint is None else Path(checkpoint)
    with limit_threads(threads):
        outcome = run_training(positives, backgrounds, TrainOptions(**options), base, saved, show_progress=progress)
    if outcome.interrupted:
        raise KeyboardInterrupt
    if saved:
        saved.unlink(missing_ok=True)
    for suspect in outcome.suspects:
        logging.getLogger("haarkit").info(f"{suspect.name}: {suspect.reason}")
    logging.getLogger("haarkit").info(outcome.validation)
    return outcome.cascade
