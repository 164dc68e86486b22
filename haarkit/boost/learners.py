"""Weak learners for tables, haarkit's trees or any scikit-learn classifier, each driving a Booster one round on.

`score` is a round of two classes, whose member adds to one column of the scores. `vote` is a discrete round of any
number of classes. Both give None when there is nothing better than chance to add.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from sklearn.utils.validation import has_fit_parameter

from haarkit.boost.booster import Booster
from haarkit.boost.inputs import seeded_clone
from haarkit.boost.rules import beats_chance
from haarkit.boost.tables import BinnedTable, TableTrees
from haarkit.boost.trees import grow_for_classes

RESTARTS = 20  # fresh samples that one round may draw


class Vote(NamedTuple):
    """A classifier that adds or takes its coefficient. Of more than two classes, its choice gains twice that."""

    classifier: Any  # fitted to class numbers
    coefficient: float

    def add_to(self, scores: np.ndarray, table: Any) -> None:
        chosen = self.classifier.predict(table).astype(np.int64)
        if scores.shape[1] == 1:
            scores[:, 0] += self.coefficient * (2 * chosen - 1)
        else:
            scores[np.arange(len(scores)), chosen] += 2 * self.coefficient

    def importances(self, _: int) -> np.ndarray:
        return self.classifier.feature_importances_


class Rating(NamedTuple):
    """A classifier's confidence, cut into ranges that the boosting rule has valued as it values leaves."""

    classifier: Any
    ranges: TableTrees

    def add_to(self, scores: np.ndarray, table: Any) -> None:
        self.ranges.add_to(scores, _confidence(self.classifier, table))

    def importances(self, _: int) -> np.ndarray:
        return self.classifier.feature_importances_


Member = TableTrees | Vote | Rating


class Fitted(NamedTuple):
    member: Member
    error: float
    coefficient: float  # the size of its largest vote


class TreeLearner:
    def __init__(self, table: np.ndarray) -> None:
        self._binned = BinnedTable(table)

    def score(self, booster: Booster, target: int) -> Fitted | None:
        tree = booster.step(self._binned.source) or booster.shift()
        if not beats_chance(booster.error):
            return None
        member = self._binned.unbin(tree, tree.leaves, np.full(len(tree.leaves), target))
        return Fitted(member, booster.error, abs(tree.leaves).max())

    def vote(self, booster: Booster, labels: np.ndarray, classes: int) -> Fitted | None:
        if classes == 2:
            return self.score(booster, 0)
        settings, (weights, _) = booster.settings, booster.weigh()
        columns = self._binned.columns
        tree, chosen = grow_for_classes(columns, weights, labels, classes, settings.depth, settings.least_leaf)
        if (worth := booster.vote(chosen == labels, classes)) is None:
            return None
        return Fitted(self._binned.unbin(tree, np.full(len(tree.leaves), 2 * worth), tree.leaves), booster.error, worth)


class ClassifierLearner:
    def __init__(self, table: Any, template: Any, random: np.random.RandomState) -> None:
        self._table, self._template, self._random = table, template, random

    def score(self, booster: Booster, target: int) -> Fitted | None:
        for classifier in self._tries(booster, (booster.signs > 0).astype(np.int64)):
            if fitted := TreeLearner(_confidence(classifier, self._table)).score(booster, target):
                assert isinstance(fitted.member, TableTrees)
                return fitted._replace(member=Rating(classifier, fitted.member))
        return None

    def vote(self, booster: Booster, labels: np.ndarray, classes: int) -> Fitted | None:
        for classifier in self._tries(booster, labels):
            if worth := booster.vote(classifier.predict(self._table) == labels, classes):
                return Fitted(Vote(classifier, worth), booster.error, worth)
        return None

    def _tries(self, booster: Booster, labels: np.ndarray) -> Iterator[Any]:
        """One classifier fitted to the weights or, if it takes none, one for each fresh sample drawn by them."""
        weights = abs(booster.weigh()[1])
        weights /= weights.sum()
        if has_fit_parameter(self._template, "sample_weight"):
            # Weights that summed to 1 would let the penalty of a regularised learner swamp the data.
            scaled = weights * max(len(labels), booster.priors.sum())
            yield seeded_clone(self._template, self._random).fit(self._table, labels, sample_weight=scaled)
            return
        for _ in range(RESTARTS):
            rows = self._random.choice(len(labels), len(labels), p=weights)
            if np.ptp(labels[rows]):
                yield seeded_clone(self._template, self._random).fit(self._table[rows], labels[rows])


def _confidence(classifier: Any, table: Any) -> np.ndarray:
    """(N, 1), larger for the second of two classes."""
    method = next(name for name in ("decision_function", "predict_proba", "predict") if hasattr(classifier, name))
    outputs = np.asarray(getattr(classifier, method)(table), np.float64)
    return np.ascontiguousarray(outputs.reshape(len(outputs), -1)[:, -1:])
