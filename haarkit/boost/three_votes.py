"""Schapire's original boosting (1990): the majority of three classifiers, each trained on a filtered sample."""

# isort: off
from haarkit.boost import inputs  # first: without scikit-learn, it says what to install

# isort: on
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.dummy import DummyClassifier
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import check_random_state


class ThreeVoteBoost(ClassifierMixin, BaseEstimator):
    """The first classifier learns a random third of each class. The second learns other samples, filtered so that
    the first is wrong on exactly half. The third learns the samples on which those two disagree, and decides there.

    Parameters
    ----------
    estimator : classifier or None
        The weak learner, by default a tree of depth 3. It need not take weights.
    random_state : int, RandomState or None

    Attributes
    ----------
    estimators_ : the three classifiers, fitted to class numbers. If a filter lets nothing by, the first stands in
    estimators_samples_ : the rows that each one learnt
    """

    def __init__(self, estimator: Any = None, *, random_state: Any = None) -> None:
        self.estimator = estimator
        self.random_state = random_state

    def fit(self, X: Any, y: Any) -> Self:
        table, y = inputs.training_table(self, X, y)
        self.classes_, labels = inputs.number_classes(y)
        random = check_random_state(self.random_state)
        template = DecisionTreeClassifier(max_depth=3) if self.estimator is None else self.estimator
        self.estimators_: list[Any] = []
        self.estimators_samples_: list[np.ndarray] = []

        def learn(rows: np.ndarray) -> np.ndarray:
            if len(rows):
                learner = inputs.seeded_clone(template, random) if np.ptp(labels[rows]) else DummyClassifier()
                self.estimators_.append(learner.fit(table[rows], labels[rows]))
            else:
                self.estimators_.append(self.estimators_[0])
            self.estimators_samples_.append(rows)
            return self.estimators_[-1].predict(table)

        shuffled = random.permutation(len(labels))
        third = np.concatenate([shuffled[labels[shuffled] == label][::3] for label in range(len(self.classes_))])
        first = learn(third)
        rest = shuffled[~np.isin(shuffled, third)]
        right, wrong = rest[first[rest] == labels[rest]], rest[first[rest] != labels[rest]]
        half = min(len(right), len(wrong))
        second = learn(np.concatenate([right[:half], wrong[:half]]))
        learn(np.flatnonzero(first != second))
        return self

    def predict(self, X: Any) -> np.ndarray:
        table = inputs.table_to_score(self, X)
        first, second, third = (classifier.predict(table) for classifier in self.estimators_)
        return self.classes_[np.where(first == second, first, third)]
