"""The last threshold, and how good the model is, from plain detect calls on the held-out pictures."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from haarkit.datasets import Picture
from haarkit.detection import Detections, Detector
from haarkit.detection.patches import stage_sums
from haarkit.evaluation.rules import RULES_BY_NAME, Truth
from haarkit.model import Cascade
from haarkit.model.edits import with_last_threshold
from haarkit.runtime.cluster import map_images
from haarkit.training.augment import draw_looks, render
from haarkit.training.job import Job
from haarkit.training.suspects import Suspect

_NEIGHBORS = 3  # cv2's default
_CANDIDATES = 24
_USUAL_PIXELS = 640 * 480  # a smaller picture counts as part of an image
_FEWEST_IMAGES = 20  # so that one false positive among few pictures does not outweigh every object
_FALSE_POSITIVE_COST = 1.0  # of one in every image, against missing every object
_ZOOM = 1.4  # of a staged crop over the window, so that scales on both sides of it can find it


@dataclass(frozen=True)
class Validation:
    """What a plain `detectMultiScale(image)` gives on the held-out pictures."""

    objects: int
    found: int
    images: int
    false_positives: int

    def __str__(self) -> str:
        return (
            f"Validation: {self.found / max(self.objects, 1):.1%} found ({self.found} of {self.objects}), with "
            f"{self.false_positives / max(self.images, 1):.2f} false positives an image ({self.false_positives} in {self.images})."
        )


class Trial(NamedTuple):
    picture: Picture
    is_staged: bool  # a crop with made-up surroundings, where false positives say nothing


class _Tally(NamedTuple):
    found: np.ndarray  # at each threshold
    false: np.ndarray
    exposure: float
    suspect: tuple[float, Suspect] | None  # the best-scoring false positive


def make_trials(job: Job, pictures: Sequence[Picture], most: int) -> list[Trial]:
    """Up to `most` held-out scenes, and some more crops, each set in a scene of its own."""
    generator, scenes, objects = job.generator(4), job.held.scenes, job.held.objects
    trials = [Trial(scenes[index], False) for index in generator.permutation(len(scenes))[:most]]
    crops = np.flatnonzero([pictures[number].is_crop for number in objects.pictures])
    crops = generator.permutation(crops)[: 4 * most]
    w, h = _ZOOM * job.window[0], _ZOOM * job.window[1]
    size = round(1.6 * w), round(1.6 * h)
    box = np.array([[(size[0] - w) / 2, (size[1] - h) / 2, w, h]])
    staged = render(objects[crops], draw_looks(len(crops), job.distortion, generator), (w, h), size)
    names = (pictures[number].name for number in objects.pictures[crops])
    return [Trial(Picture(name, image, box), True) for name, image in zip(names, staged, strict=True)] + trials


def calibrate(
    job: Job, cascade: Cascade, trials: Sequence[Trial], deadline: float
) -> tuple[Cascade, Validation, list[Suspect]]:
    """Raise a soft cascade's last threshold to where misses and false positives together cost least."""
    loosest = float(cascade.stages.limits[-1])
    sums = stage_sums(cascade, job.draw(job.held.objects, job.afford(2000)[0], job.generator(5)))[
        :, cascade.stages.tips
    ].max(1)
    typical = max(loosest, float(np.median(sums)))
    is_soft = job.options.structure == "soft"
    thresholds = np.linspace(loosest, typical, _CANDIDATES if is_soft else 1)
    tallies: list[_Tally] = []
    for trial, tally in zip(trials, map_images(_Referee(Detector(cascade), thresholds), trials), strict=True):
        tallies.append(tally)
        if not trial.is_staged and time.monotonic() > deadline:
            break
    trials = trials[: len(tallies)]
    objects = sum(len(trial.picture.boxes) for trial in trials)
    found, false = sum(tally.found for tally in tallies), sum(tally.false for tally in tallies)
    exposure = max(sum(tally.exposure for tally in tallies), _FEWEST_IMAGES)
    best = _best_plateau(found / max(objects, 1) - _FALSE_POSITIVE_COST * false / exposure)
    validation = Validation(objects, int(found[best]), sum(not trial.is_staged for trial in trials), int(false[best]))
    suspects = [tally.suspect[1] for tally in tallies if is_soft and tally.suspect and tally.suspect[0] > typical]
    return with_last_threshold(cascade, thresholds[best]) if best else cascade, validation, suspects


def _best_plateau(worth: np.ndarray) -> int:
    """The middle of the best stretch, which a few lucky pictures move less than they move the best point."""
    smooth = np.convolve(np.pad(worth, 2, "edge"), np.array([1, 2, 3, 2, 1]) / 9, "valid")
    return int(np.median(np.flatnonzero(smooth >= smooth.max() - 1e-3)))


@dataclass(frozen=True)
class _Referee:
    detector: Detector
    thresholds: np.ndarray

    def __call__(self, trial: Trial) -> _Tally:
        picture, image = trial.picture, trial.picture.read(self.detector.reads_colour)
        raw, suspect = self.detector.scan(image), None
        found, false = np.zeros((2, len(self.thresholds)), int)
        for index, threshold in enumerate(self.thresholds):
            seen = self.detector.merge(raw[raw.scores >= threshold], _NEIGHBORS).clipped(image.shape)
            if not len(seen):
                break
            found[index], wrong = _judge(seen, picture)
            if len(wrong) and not trial.is_staged:
                false[index], (x, y, w, h) = len(wrong), wrong.boxes[wrong.scores.argmax()]
                patch = cv2.resize(
                    image[y : y + h, x : x + w], self.detector.cascade.window, interpolation=cv2.INTER_AREA
                )
                suspect = wrong.scores.max(), Suspect(picture.name, "object in background?", patch)
        return _Tally(
            found, false, 0 if trial.is_staged else min(1, len(image) * image.shape[1] / _USUAL_PIXELS), suspect
        )


def _judge(seen: Detections, picture: Picture) -> tuple[int, Detections]:
    """How many objects are found, and the false positives."""
    if not len(picture.boxes) + len(picture.ignored):
        return 0, seen
    ranked = seen[np.argsort(-seen.scores, kind="stable")]
    verdicts = RULES_BY_NAME["overlap"].judge(ranked.boxes.astype(float), Truth((), picture.boxes, picture.ignored))
    return int(verdicts.hits.sum()), ranked[verdicts.false > 0]
