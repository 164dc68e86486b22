"""The booster as a scikit-learn classifier."""

# isort: off
from haarkit.boost import inputs  # first: without scikit-learn, it says what to install

# isort: on
import warnings
from collections.abc import Iterator
from itertools import accumulate
from numbers import Integral, Real
from typing import Any, Self

import numpy as np
from scipy.special import log_expit, log_softmax
from sklearn.base import BaseEstimator, ClassifierMixin, is_classifier
from sklearn.model_selection import train_test_split
from sklearn.utils import check_random_state
from sklearn.utils.class_weight import compute_sample_weight
from sklearn.utils.validation import check_is_fitted, column_or_1d

from haarkit.boost.booster import Booster, BoostSettings
from haarkit.boost.diagnostics import Diagnosis, diagnose
from haarkit.boost.inputs import TableError
from haarkit.boost.learners import ClassifierLearner, Fitted, Member, TreeLearner
from haarkit.boost.rules import RULES, SQUARED_ERROR
from haarkit.boost.tables import TableTrees

MAX_DEPTH = 16  # a sample's leaf is a 16-bit number
_RANGE_DEPTH = 2  # a classifier's confidence is cut into at most four ranges


class AdaBoost(ClassifierMixin, BaseEstimator):
    """Discrete, Real, Gentle or LogitBoost, on the booster that trains haarkit's cascades.

    Parameters
    ----------
    boost : "gentle", "real", "discrete" or "logit"
        With more than two classes, discrete boosting is SAMME, and the others boost each class against the rest.
    n_estimators : int
        The most rounds.
    max_depth : int
        Of the built-in trees; 1 gives stumps.
    min_weight_fraction_leaf : float
        The share of a round's weight that each leaf of a built-in tree must hold.
    learning_rate : float
        Shrinks every round's votes.
    estimator : classifier or None
        A weak learner in place of the built-in trees. One that takes no sample_weight is boosted by re-sampling.
    class_weight : dict, "balanced" or None
    early_stopping : bool
        Hold out `validation_fraction` of the samples, stop once their log loss has not fallen for `n_iter_no_change`
        rounds, and keep the rounds up to the best.
    random_state : int, RandomState or None
        For the validation split, re-sampling and `estimator`. The built-in trees use no randomness.

    Attributes
    ----------
    classes_ : the classes that have any weight
    n_estimators_ : the rounds kept
    estimators_ : for each round, the list of what it added
    estimator_errors_, estimator_weights_ : each round's weighted error and coefficient (its largest vote), with a
        column for each class where each is boosted against the rest
    validation_loss_ : the held-out log loss after each round tried
    feature_importances_ : each feature's share of the splits, weighted by their rounds' coefficients
    """

    def __init__(
        self,
        boost: str = "gentle",
        n_estimators: int = 100,
        *,
        max_depth: int = 1,
        min_weight_fraction_leaf: float = 0.0,
        learning_rate: float = 1.0,
        estimator: Any = None,
        class_weight: Any = None,
        early_stopping: bool = False,
        validation_fraction: float = 0.1,
        n_iter_no_change: int = 20,
        random_state: Any = None,
    ) -> None:
        self.boost = boost
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.min_weight_fraction_leaf = min_weight_fraction_leaf
        self.learning_rate = learning_rate
        self.estimator = estimator
        self.class_weight = class_weight
        self.early_stopping = early_stopping
        self.validation_fraction = validation_fraction
        self.n_iter_no_change = n_iter_no_change
        self.random_state = random_state

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = inputs.takes_sparse(self.estimator)
        return tags

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        self._check_parameters()
        table, y = inputs.training_table(self, X, y)
        priors = self._priors(y, sample_weight)
        if not priors.all():
            table, y, priors = table[priors > 0], y[priors > 0], priors[priors > 0]
        self.classes_, labels = inputs.number_classes(y)
        self._against_rest = len(self.classes_) > 2 and self.boost != "discrete"
        random = check_random_state(self.random_state)
        self.validation_loss_ = np.empty(0)
        if self.early_stopping:
            with inputs.refusing():
                parts = train_test_split(
                    table, labels, priors, test_size=self.validation_fraction, stratify=labels, random_state=random
                )
            if len(np.unique(parts[2])) < len(self.classes_):
                raise TableError("the validation split takes all of one class; lower validation_fraction")
            rounds = self._until_best(self._rounds(random, *parts[::2]), *parts[1::2])
        else:
            rounds = list(self._rounds(random, table, labels, priors))
        self._keep(rounds)
        return self

    def decision_function(self, X: Any) -> np.ndarray:
        """(N,) half the log-odds of `classes_[1]`, or (N, classes) for more than two."""
        return _squeezed(self._scores(X))

    def predict(self, X: Any) -> np.ndarray:
        return self._winners(self._scores(X))

    def predict_proba(self, X: Any) -> np.ndarray:
        return np.exp(self._log_probabilities(self._scores(X)))

    def predict_log_proba(self, X: Any) -> np.ndarray:
        return self._log_probabilities(self._scores(X))

    def staged_decision_function(self, X: Any) -> Iterator[np.ndarray]:
        return map(_squeezed, self._staged_scores(X))

    def staged_predict(self, X: Any) -> Iterator[np.ndarray]:
        return map(self._winners, self._staged_scores(X))

    def staged_predict_proba(self, X: Any) -> Iterator[np.ndarray]:
        return (np.exp(self._log_probabilities(scores)) for scores in self._staged_scores(X))

    def staged_score(self, X: Any, y: Any, sample_weight: Any = None) -> Iterator[float]:
        """The accuracy after each round."""
        y = column_or_1d(y)
        return (float(np.average(chosen == y, weights=sample_weight)) for chosen in self.staged_predict(X))

    @property
    def feature_importances_(self) -> np.ndarray:
        check_is_fitted(self, "estimators_")
        members = [member for members in self.estimators_ for member in members]
        totals = np.zeros(self.n_features_in_)
        for member, worth in zip(members, self.estimator_weights_[self.estimator_weights_ > 0], strict=True):
            totals += worth * member.importances(len(totals))
        return totals / (totals.sum() or 1)

    def diagnose(self, X: Any, y: Any, sample_weight: Any = None) -> Diagnosis:
        """Replay the rounds on these samples, usually the training set: errors, bounds, margins and weights."""
        table, y = inputs.table_to_score(self, X), column_or_1d(y)
        if len(y) != table.shape[0]:
            raise TableError(f"X has {table.shape[0]} samples but y has {len(y)}")
        known = np.isin(y, self.classes_)
        if not known.all():
            raise TableError(f"y has the class {y[~known][0]}, which the model was not fitted on")
        outputs = (self._summed(members, table) for members in self.estimators_)
        labels, priors = np.searchsorted(self.classes_, y), self._priors(y, sample_weight)
        return diagnose(outputs, labels, priors, self.learning_rate, self._against_rest)

    def _check_parameters(self) -> None:
        def counts(value: Any, most: float = np.inf) -> bool:
            return isinstance(value, Integral) and 1 <= int(value) <= most

        def between(value: Any, above: float) -> bool:
            return isinstance(value, Real) and 0 < float(value) < above

        demands = {
            "boost": (self.boost in RULES, f"one of {', '.join(RULES)}"),
            "n_estimators": (counts(self.n_estimators), "a whole number from 1"),
            "max_depth": (counts(self.max_depth, MAX_DEPTH), f"a whole number from 1 to {MAX_DEPTH}"),
            "min_weight_fraction_leaf": (
                self.min_weight_fraction_leaf == 0 or between(self.min_weight_fraction_leaf, 0.5),
                "0 or more, and below 0.5",
            ),
            "learning_rate": (between(self.learning_rate, np.inf), "a number above 0"),
            "estimator": (
                self.estimator is None or (isinstance(self.estimator, BaseEstimator) and is_classifier(self.estimator)),
                "a scikit-learn classifier, or None",
            ),
            "early_stopping": (self.early_stopping in (True, False), "True or False"),
            "validation_fraction": (between(self.validation_fraction, 1), "between 0 and 1"),
            "n_iter_no_change": (counts(self.n_iter_no_change), "a whole number from 1"),
        }
        for name, (met, wanted) in demands.items():
            if not met:
                raise TableError(f"{name} is {getattr(self, name)!r}; it must be {wanted}")

    def _priors(self, y: np.ndarray, sample_weight: Any) -> np.ndarray:
        priors = inputs.sample_weights(sample_weight, len(y))
        if self.class_weight is None:
            return priors
        with inputs.refusing():
            factors = compute_sample_weight(self.class_weight, y)
        if not (np.isfinite(factors) & (factors >= 0)).all():
            raise TableError("class_weight has a negative or non-finite weight; weights must be 0 or more")
        return priors * factors

    def _rounds(self, random: Any, table: Any, labels: Any, priors: Any) -> Iterator[list[Fitted | None]]:
        """What each round adds: one member, or one for each class that is still learning."""
        classes, built_in = len(self.classes_), self.estimator is None
        learner = TreeLearner(table) if built_in else ClassifierLearner(table, self.estimator, random)
        depth, least_leaf = self.max_depth if built_in else _RANGE_DEPTH, float(self.min_weight_fraction_leaf)
        # Squared error is Gini impurity here. Weighted error, blind to a split that changes no vote, tests worse.
        criterion = SQUARED_ERROR if self.boost == "discrete" else None
        settings = BoostSettings(self.boost, depth, float(self.learning_rate), 1.0, least_leaf, criterion)
        # SAMME's weights depend only on who was right, so any one class will do for its signs.
        boosters = {
            target: Booster(np.where(labels == label, 1, -1), settings, priors)
            for target, label in enumerate(range(classes) if self._against_rest else [1])
        }
        for _ in range(self.n_estimators):
            added: list[Fitted | None] = [None] * (classes if self._against_rest else 1)
            for target, booster in boosters.items():
                discrete = self.boost == "discrete"
                added[target] = learner.vote(booster, labels, classes) if discrete else learner.score(booster, target)
            boosters = {target: booster for target, booster in boosters.items() if added[target]}
            if not boosters:
                return
            yield added
            if self.boost == "discrete" and boosters[0].error <= 0:
                return

    def _until_best(
        self, rounds: Iterator[list[Fitted | None]], table: Any, labels: Any, priors: Any
    ) -> list[list[Fitted | None]]:
        tried, losses, best = [], [], 0
        scores = self._summed([], table)
        for number, added in enumerate(rounds):
            tried.append(added)
            scores += self._summed(_members(added), table)
            losses.append(-np.average(self._log_probabilities(scores)[np.arange(len(labels)), labels], weights=priors))
            if losses[-1] < losses[best]:
                best = number
            if number - best >= self.n_iter_no_change:
                break
        self.validation_loss_ = np.array(losses)
        return tried[: best + 1]

    def _keep(self, rounds: list[list[Fitted | None]]) -> None:
        self.estimators_, self.n_estimators_ = [_members(added) for added in rounds], len(rounds)
        shape = (len(rounds), len(self.classes_)) if self._against_rest else (len(rounds),)
        every = [fitted for added in rounds for fitted in added]
        self.estimator_errors_ = np.reshape([fitted.error if fitted else 0.5 for fitted in every], shape)
        self.estimator_weights_ = np.reshape([fitted.coefficient if fitted else 0.0 for fitted in every], shape)
        members: list[Any] = _members(every)
        self._all_members = [TableTrees.join(members)] if members and self.estimator is None else members
        if not rounds:
            warnings.warn("No weak classifier beats chance, so the model has no rounds.", stacklevel=3)

    def _summed(self, members: list[Member], table: Any) -> np.ndarray:
        scores = np.zeros((table.shape[0], len(self.classes_) if len(self.classes_) > 2 else 1))
        for member in members:
            member.add_to(scores, table)
        return scores

    def _scores(self, table: Any) -> np.ndarray:
        table = inputs.table_to_score(self, table)
        return self._summed(self._all_members, table)

    def _staged_scores(self, table: Any) -> Iterator[np.ndarray]:
        table = inputs.table_to_score(self, table)
        return accumulate(self._summed(members, table) for members in self.estimators_)

    def _winners(self, scores: np.ndarray) -> np.ndarray:
        return self.classes_.take(scores.argmax(1) if scores.shape[1] > 1 else scores[:, 0] > 0)

    def _log_probabilities(self, scores: np.ndarray) -> np.ndarray:
        if scores.shape[1] == 1:
            return log_expit(scores * [-2, 2])
        return log_softmax(log_expit(2 * scores) if self._against_rest else scores, axis=1)


def _members(added: list[Fitted | None]) -> list[Member]:
    return [fitted.member for fitted in added if fitted]


def _squeezed(scores: np.ndarray) -> np.ndarray:
    return (scores[:, 0] if scores.shape[1] == 1 else scores).copy()
