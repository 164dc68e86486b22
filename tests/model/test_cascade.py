import pickle
from dataclasses import replace

import numpy as np
import pytest

from haarkit import HaarkitError
from haarkit.model import Cascade, Features, Stages, Trees, edits
from tests.strategies import random_cascade


def build(window=(10, 8), kind="haar", rect=(0, 0, 4, 4), tilted=False, stages=None, **tree):
    features = Features(kind, [rect, (0, 0, 0, 0), (0, 0, 0, 0)], [1, 0, 0], [tilted])
    fields = {"sizes": [2], "features": [0, 0], "links": [[0, 1], [-1, -2]], "leaves": [1, 2, 3]} | tree
    return Cascade(window, features, Trees(**fields), Stages(**{"sizes": [1], "thresholds": [0]} | (stages or {})))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"window": (2, 8)}, "sides go from 3"),
        ({"window": (5000, 8)}, "sides go from 3"),
        ({"rect": (7, 0, 4, 4)}, "outside the 10x8 window"),
        ({"rect": (0, 0, 4, 10)}, "look swapped"),
        ({"rect": (-1, 0, 4, 4)}, "outside"),
        ({"rect": (5, 0, -4, 4)}, "outside"),
        ({"rect": (2**31 - 1, 0, 4, 4)}, "outside"),
        ({"rect": (2**32, 0, 4, 4)}, "too large"),
        ({"rect": (2, 0, 2, 3), "tilted": True}, "outside"),
        ({"rect": (4, 2, 4, 3), "tilted": True}, "outside"),
        ({"kind": "lbp"}, "outside"),
        ({"kind": "sift"}, "feature type"),
        ({"features": [0, 1]}, "feature that is not there"),
        ({"features": [0, -1]}, "feature that is not there"),
        ({"links": [[0, 1], [1, -2]]}, "backwards"),
        ({"links": [[0, 2], [-1, -2]]}, "lacks"),
        ({"links": [[0, 1], [-1, -3]]}, "lacks"),
        ({"links": [[1, 1], [-1, -2]]}, "several"),
        ({"leaves": [1, 2]}, "wrong count"),
        ({"leaves": [1, np.nan, 3]}, "finite"),
        ({"thresholds": [1e39, 0]}, "finite"),
        ({"stages": {"sizes": [2]}}, "add up"),
        ({"stages": {"sizes": [], "thresholds": []}}, "no stages"),
        ({"stages": {"parents": [0]}}, "earlier stage"),
        ({"stages": {"carries": [True]}}, "no parent"),
    ],
)
def test_what_could_mislead_a_kernel_is_refused(change, cause):
    build()
    with pytest.raises(HaarkitError, match=cause):
        build(**change)


def test_a_model_cannot_be_changed_once_checked():
    links = np.array([[0, 1], [-1, -2]], np.int32)
    model = build(links=links)
    links[1, 0] = 1
    for copy in (model, pickle.loads(pickle.dumps(model))):
        assert copy == build()
        with pytest.raises(ValueError, match="read-only"):
            copy.trees.links[1, 0] = 1


@pytest.mark.parametrize("seed", range(10))
def test_folding_undoes_unrolling(seed):
    soft = random_cascade(np.random.default_rng(seed), largest_tree=3, soft=True)
    soft = edits.first_stages(soft, len(soft.stages))  # drops unused features
    plain = edits.unrolled(soft)
    assert plain.stages.sizes.tolist() == soft.stages.sizes.cumsum().tolist()
    assert edits.folded(plain) == soft


def test_a_prefix_that_differs_in_one_leaf_is_not_folded():
    plain = edits.unrolled(random_cascade(np.random.default_rng(0), soft=True))
    leaves = plain.trees.leaves.copy()
    leaves[1] += 1
    assert not edits.folded(replace(plain, trees=replace(plain.trees, leaves=leaves))).stages.carries[1]


def test_grafting_and_branches():
    stem, left, right = (build(leaves=[n, 2, 3]) for n in (10, 20, 30))
    tree = edits.extended(edits.extended(stem, left), right, after=0)
    assert edits.branches(tree) == [edits.extended(stem, left), edits.extended(stem, right)]
    assert edits.flattened(tree) == edits.extended(edits.extended(stem, left), right)
    assert edits.first_stages(tree, 1) == stem
