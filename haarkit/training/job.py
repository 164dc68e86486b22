"""A training run's fixed inputs: what is fitted, what is held out, and how samples are drawn from each."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from haarkit.datasets import Picture
from haarkit.detection.patches import stage_sums
from haarkit.formats import Limits, limits
from haarkit.model import Cascade
from haarkit.model.edits import extended
from haarkit.training.augment import UNDISTORTED, Distortion, draw_looks, render
from haarkit.training.learner import Learner
from haarkit.training.mining import Negatives, accept_all
from haarkit.training.objects import Objects
from haarkit.training.options import TrainOptions

_SAMPLE_MEMORY = 500e6
_MOST_DRAWS = 8


class Side(NamedTuple):
    """One side of the split between fitting and validation. No source image is on both, unless there is only one."""

    objects: Objects
    scenes: Sequence[Picture]  # backgrounds and labelled photos


@dataclass(frozen=True)
class Job:
    options: TrainOptions
    window: tuple[int, int]
    fit: Side
    held: Side
    base: Cascade | None = None  # stages that the new ones follow
    deadline: float = np.inf  # on time.monotonic's clock

    @cached_property
    def learner(self) -> Learner:
        return Learner(self.options.features, self.window, self.options.tilted)

    @cached_property
    def limits(self) -> Limits:
        return target_limits(self.options)

    @property
    def distortion(self) -> Distortion:
        return replace(Distortion() if self.options.augment else UNDISTORTED, mirror=self.options.mirror)

    @property
    def is_late(self) -> bool:
        return time.monotonic() >= self.deadline

    def generator(self, *purpose: int) -> np.random.Generator:
        """Each round has its own stream, so that a resumed run draws what an unbroken one draws."""
        return np.random.default_rng([self.options.seed, *purpose])

    def afford(self, *counts: float) -> list[int]:
        """These numbers of samples, scaled down together if the window is too large for them all."""
        share = min(1, _SAMPLE_MEMORY / (self.learner.bytes_a_sample * sum(counts)))
        return [max(1, int(count * share)) for count in counts]

    def draw(self, objects: Objects, count: int, generator: np.random.Generator) -> np.ndarray:
        """Distorted patches, as evenly from every object as their number allows."""
        chosen = np.resize(generator.permutation(len(objects)), count)
        return render(objects[np.sort(chosen)], draw_looks(count, self.distortion, generator), self.window)

    def draw_accepted(
        self, cascade: Cascade, objects: Objects, count: int, generator: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Up to `count` patches that the cascade accepts, and their stage sums."""
        patches, sums, drawn, found = [], [], 0, 0
        while found < count and drawn < _MOST_DRAWS * count:
            some = self.draw(
                objects, min(count, int((count - found) * (drawn + 1) / (found + 1) * 1.1) + 32), generator
            )
            scores = stage_sums(cascade, some)
            passed = accepted(cascade, scores)
            patches.append(some[passed])
            sums.append(scores[passed])
            drawn, found = drawn + len(some), found + passed.sum()
        return np.concatenate(patches)[:count], np.concatenate(sums)[:count]


@dataclass(frozen=True)
class State:
    """All that one round hands to the next, and so all that a checkpoint holds."""

    cascade: Cascade | None  # the base's stages, then one for each round
    negatives: Negatives
    suspects: Negatives  # background windows that look too much like the object to be trained against
    rounds: int = 0
    acceptance: float = 1.0  # the share of background windows that passed when last mined
    ending: str = ""  # why training is over

    @classmethod
    def first(cls, job: Job) -> "State":
        return cls(job.base, Negatives.none(job.window), Negatives.none(job.window))

    def so_far(self, job: Job) -> Cascade:
        return self.cascade or accept_all(job.options.features, job.window)

    def followed_by(self, stage: Cascade, carry: bool = False) -> Cascade:
        return stage if self.cascade is None else extended(self.cascade, stage, carry=carry)


def target_limits(options: TrainOptions) -> Limits:
    return limits(options.target) if options.target else Limits((options.features,))


def accepted(cascade: Cascade, sums: np.ndarray) -> np.ndarray:
    """Which patches pass a chain of stages, given their stage sums."""
    return (sums >= cascade.stages.limits).all(1)


def confidence(cascade: Cascade, sums: np.ndarray) -> np.ndarray:
    """Every tree's output added up, given the stage sums of a chain."""
    return sums[:, ~np.append(cascade.stages.carries[1:], False)].sum(1)
