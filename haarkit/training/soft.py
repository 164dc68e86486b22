"""A soft cascade: one long ensemble, boosted in rounds on fresh samples, with a rejection threshold after each."""

import time
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from haarkit.boost.booster import Booster, BoostSettings
from haarkit.detection.patches import stage_sums
from haarkit.model import Cascade, Stages
from haarkit.model.edits import with_last_threshold
from haarkit.training.job import EXHAUSTED, FEWEST_NEGATIVES, INSEPARABLE, Job, State, accepted
from haarkit.training.learner import Effort
from haarkit.training.mining import Negatives, Quota, hardest, mine
from haarkit.training.suspects import set_aside
from haarkit.training.thresholds import rejection_threshold

KNEE = 50
FALL = 0.8
MISS_RATE = 0.04  # of validation windows, at each threshold. An object has many windows, so fewer objects are lost
STUMPS_FIRST = 25  # trees that nearly every window meets, where cost matters most
DEPTH = 2
SHRINKAGE = 0.4
POSITIVES = 40_000
NEGATIVES = 20_000
WINDOWS = 300e6
TREES = 800
SCREEN = Effort(8192, 10, 100)
CAP = 30
_MOST_REJECTED = 0.95  # of a round's negatives, by its threshold


def round_ends(job: Job) -> list[int]:
    """The number of trees after each round."""
    last = int(min(job.options.max_trees or min(TREES, 200 + 2 * len(job.fit.objects)) * job.options.effort**0.5, job.limits.max_stage_size))
    ends = [3, 6, 12, 25, 50, 75, 100, 150, 200]
    while ends[-1] < last:
        ends.append(2 * ends[-2] if ends[-1] < 400 else ends[-1] + 200)
    return [end for end in ends if end < last * 0.9] + [last]


def expected_rounds(job: Job) -> int:
    return len(round_ends(job))


def next_round(job: Job, state: State, report: Callable[[str, float], None]) -> State:
    options, generator, ends = job.options, job.generator(1, state.rounds), round_ends(job)
    start, end = [0, *ends][state.rounds], ends[state.rounds]
    cascade, carry = state.so_far(job), state.rounds > 0
    size = options.effort * min(1, (start + 25) / 100)  # the first trees are few and strong, and need fewer samples
    usual_positives = np.clip(30 * len(job.fit.objects), POSITIVES / 4, POSITIVES) * size
    positive_count, negative_count = job.afford(
        options.positives_per_round or usual_positives, options.negatives_per_round or NEGATIVES * size
    )

    report("mining backgrounds", 0)
    per_visit = max(8, negative_count // min(2 * len(job.fit.scenes), int(600 * size) + 1))
    quota = Quota(
        negative_count,
        WINDOWS * options.effort,
        per_visit,
        start >= STUMPS_FIRST,
        (job.deadline + time.monotonic()) / 2,
    )
    harvest = mine(cascade, job.fit.scenes, quota, generator)
    old_sums = stage_sums(cascade, state.negatives.patches)
    old = state.negatives._replace(scores=old_sums[:, -1]).take(accepted(cascade, old_sums))
    positives, positive_sums = job.draw_accepted(cascade, job.fit.objects, positive_count, generator)
    state = replace(state, acceptance=harvest.accepted / max(harvest.windows, 1))
    negatives, state = set_aside(Negatives.join([old, harvest.negatives]), positive_sums, state)
    rivals = job.draw_rivals(cascade, negative_count, generator)
    fresh = len(harvest.negatives.scores) + len(rivals.scores)
    if fresh < (FEWEST_NEGATIVES if carry else 1):
        return replace(state, ending=EXHAUSTED)
    negatives = negatives.take(hardest(negatives.scores * quota.hardest_first, negative_count, generator))
    fitted = Negatives.join([negatives, rivals])

    patches = np.concatenate([positives, fitted.patches])
    signs = np.repeat([1.0, -1.0], [len(positives), len(fitted.scores)])
    scores = np.concatenate([positive_sums[:, -1], fitted.scores]) * carry
    is_early = start < STUMPS_FIRST
    depth = options.depth or (1 if is_early or not job.limits.trees or options.features == "lbp" else DEPTH)
    settings = BoostSettings(options.boost, depth, options.shrinkage or (1 if is_early else SHRINKAGE), options.trim)
    booster = Booster(signs, settings, *_balance(signs, scores))
    boost = 4 if is_early else 1
    job.learner.load(patches, SCREEN._replace(rounds=boost * SCREEN.rounds, steps=boost * SCREEN.steps), generator)
    trees = []
    while start + len(trees) < end and not (trees and job.is_late) and (tree := booster.step(job.learner.columns)):
        trees.append(tree)
        report(f"tree {start + len(trees)} of at most {ends[-1]}", len(trees) / (end - start))
    if not trees:
        return replace(state, ending=INSEPARABLE)

    grown = state.followed_by(job.learner.to_stage(trees), carry)
    ending = "the ensemble has its full length" if end == ends[-1] else ""
    return replace(
        state, cascade=_with_rejection(job, grown, fitted.patches), negatives=negatives, rounds=state.rounds + 1, ending=ending
    )


def _balance(signs: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Priors that cap any one sample's weight, and scores shifted so that both classes weigh the same."""
    priors, masses = np.ones(len(signs)), []
    for sign in (1, -1):
        losses = -sign * scores[signs == sign]
        cap = np.quantile(losses, 1 - 1 / CAP)
        priors[signs == sign] = np.exp(np.minimum(cap - losses, 0))
        masses.append(cap + np.log(np.exp(np.minimum(losses - cap, 0)).sum()))
    return priors, scores + (masses[0] - masses[1]) / 2


def _with_rejection(job: Job, cascade: Cascade, negatives: np.ndarray) -> Cascade:
    """The last threshold, from held-out objects. Thresholds from fitted ones are far too tight."""
    objects, base = job.held.objects, len(job.base.stages) if job.base else 0
    sums = stage_sums(
        cascade, job.draw(objects, job.afford(np.clip(50 * len(objects), 2000, 12_000))[0], job.generator(2))
    )
    reachable = (sums[:, :base] >= cascade.stages.limits[:base]).all(1) & np.isfinite(sums[:, -1])
    length = cascade.stages.sizes[base:].sum()
    miss_rate = MISS_RATE * min(1, KNEE / length) ** FALL / (1 if len(job.poses) == 1 else 4)
    scores = sums[reachable, -1] if reachable.any() else np.zeros(1)
    # An easy object would get a threshold so tight that too few neighbouring windows pass for cv2 to group them.
    enough = np.quantile(stage_sums(cascade, negatives[:: len(negatives) // 4000 + 1])[:, -1], _MOST_REJECTED) + 0.001
    return with_last_threshold(cascade, min(enough, rejection_threshold(scores, miss_rate, job.held_count)))


def finished(job: Job, cascade: Cascade) -> Cascade:
    """With only the thresholds at which the length doubles, since OpenCV adds up the whole prefix again at each."""
    stages, base = cascade.stages, len(job.base.stages) if job.base else 0
    lengths, kept, previous = np.cumsum(stages.sizes[base:]), list(range(base)), 0
    for index, length in enumerate(lengths[:-1]):
        if 2 * previous <= length <= lengths[-1] / 2:
            kept, previous = [*kept, base + index], length
    kept.append(len(stages) - 1)
    carries = np.concatenate([stages.carries[:base], np.arange(len(kept) - base) > 0])
    return replace(
        cascade, stages=Stages(np.diff(stages.starts[1:][kept], prepend=0), stages.thresholds[kept], carries)
    )
