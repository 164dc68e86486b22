import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.sparse import csr_array
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.datasets import load_breast_cancer, load_digits, load_iris, make_hastie_10_2
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import AdaBoostClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.estimator_checks import check_estimator

from haarkit import AdaBoost, HaarkitError
from haarkit.boost.learners import RESTARTS
from haarkit.boost.rules import RULES
from haarkit.boost.tables import BinnedTable
from haarkit.boost.three_votes import ThreeVoteBoost

STUMP = DecisionTreeClassifier(max_depth=1)
IRIS = load_iris(return_X_y=True)
CANCER = load_breast_cancer(return_X_y=True)
HASTIE = train_test_split(*make_hastie_10_2(12_000, random_state=1), train_size=2000, shuffle=False)
DIGITS = train_test_split(*load_digits(return_X_y=True), test_size=0.3, random_state=0)


def error(model, parts):
    return 1 - model.fit(*parts[::2]).score(*parts[1::2])


@pytest.mark.parametrize(
    "model",
    [
        AdaBoost(),
        *(AdaBoost(rule) for rule in ("real", "discrete", "logit")),
        AdaBoost("discrete", 4, estimator=DecisionTreeClassifier(max_depth=2, min_weight_fraction_leaf=0.01)),
        ThreeVoteBoost(),
    ],
    ids=["gentle", "real", "discrete", "logit", "classifier", "three votes"],
)
@pytest.mark.filterwarnings("ignore")
def test_scikit_learns_checks(model):
    # scikit-learn's tree breaks ties differently for weighted and for repeated rows, as under its own AdaBoost.
    ties = {f"check_sample_weight_equivalence_on_{kind}_data": "ties" for kind in ("dense", "sparse")}
    results = check_estimator(model, expected_failed_checks=ties if model.estimator else None, on_fail=None)
    assert len(results) > 40
    assert [(result["check_name"], result["exception"]) for result in results if result["status"] == "failed"] == []


def test_pipeline_grid_search_pandas_and_pickle():
    table, y = load_iris(return_X_y=True, as_frame=True)
    y = y.map(dict(enumerate(["setosa", "versicolor", "virginica"])))
    pipeline = make_pipeline(StandardScaler().set_output(transform="pandas"), AdaBoost(n_estimators=10))
    search = GridSearchCV(pipeline, {"adaboost__boost": RULES, "adaboost__max_depth": [1, 2]}, cv=3).fit(table, y)
    assert search.cv_results_["mean_test_score"].min() > 0.9
    assert list(search.best_estimator_[-1].feature_names_in_) == list(table.columns)
    assert_array_equal(pickle.loads(pickle.dumps(search)).predict_proba(table), search.predict_proba(table))
    assert search.predict(table)[0] == "setosa"


@pytest.mark.parametrize(
    ("options", "change", "message"),
    [
        ({}, {"X": pd.DataFrame({"a": [1, None, 3, 4]})}, "NaN"),
        ({}, {"X": [[1], [np.inf], [3], [4]]}, "infinity"),
        ({}, {"y": ["a"] * 4}, "only one class, a,"),
        ({}, {"sample_weight": [1, 1, 0, 0]}, "only one class"),
        ({}, {"sample_weight": [1, 1, -1, 1]}, "negative in row 2"),
        ({}, {"sample_weight": [1, 1, np.nan, 1]}, "sample_weight contains NaN"),
        ({}, {"sample_weight": [1, 1]}, "one weight for each"),
        ({"class_weight": {0: -1, 1: 1}}, {}, "class_weight has a negative"),
        ({"boost": "brown"}, {}, "one of gentle"),
        ({"n_estimators": 0}, {}, "n_estimators is 0"),
        ({"max_depth": 17}, {}, "from 1 to 16"),
        ({"learning_rate": np.nan}, {}, "learning_rate is nan"),
        ({"estimator": LinearRegression()}, {}, "classifier"),
    ],
)
def test_bad_input_gets_one_clear_error(options, change, message):
    with pytest.raises(HaarkitError, match=message) as raised:
        AdaBoost(**options).fit(**{"X": [[1], [2], [3], [4]], "y": [0, 0, 1, 1], **change})
    assert isinstance(raised.value, ValueError)


@pytest.mark.parametrize("rate", [1, 0.4])
@pytest.mark.parametrize("parts", [HASTIE, DIGITS, train_test_split(*CANCER, random_state=0)])
def test_with_their_stump_it_is_adaboostclassifier(parts, rate):
    options = {"estimator": STUMP, "n_estimators": 40, "learning_rate": rate, "random_state": 0}
    ours, theirs = AdaBoost("discrete", **options).fit(*parts[::2]), AdaBoostClassifier(**options).fit(*parts[::2])
    assert_array_equal(ours.predict(parts[1]), theirs.predict(parts[1]))
    assert_allclose(ours.estimator_errors_, theirs.estimator_errors_)
    assert_allclose(2 * ours.estimator_weights_, theirs.estimator_weights_)
    assert_allclose(ours.feature_importances_, theirs.feature_importances_)


@pytest.mark.parametrize("parts", [HASTIE, DIGITS])
def test_where_bins_lose_nothing_its_own_discrete_trees_are_scikit_learns(parts):
    table, y = parts[0].round(1), parts[2]
    theirs = AdaBoostClassifier(DecisionTreeClassifier(max_depth=2), n_estimators=20, random_state=0).fit(table, y)
    assert_allclose(AdaBoost("discrete", 20, max_depth=2).fit(table, y).estimator_errors_, theirs.estimator_errors_)


def test_accuracy_beside_adaboostclassifier():
    hastie, digits = (error(AdaBoostClassifier(n_estimators=n), parts) for n, parts in [(400, HASTIE), (100, DIGITS)])
    cancer = cross_val_score(AdaBoostClassifier(), *CANCER).mean()
    for rule in RULES:
        assert error(AdaBoost(rule, 400), HASTIE) <= (hastie + 0.01 if rule == "discrete" else 0.07)
        assert error(AdaBoost(rule, 100), DIGITS) <= digits + 0.01
        assert cross_val_score(AdaBoost(rule, 50), *CANCER).mean() >= cancer - 0.01


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("learner", [None, STUMP, LinearDiscriminantAnalysis()], ids=["own", "weighted", "resampled"])
@pytest.mark.parametrize(("table", "y"), [CANCER, IRIS], ids=["two classes", "three"])
def test_staged_forms_are_those_of_shorter_models(rule, learner, table, y):
    long, short = (AdaBoost(rule, n, max_depth=2, estimator=learner, random_state=0).fit(table, y) for n in (5, 2))
    for name in ("decision_function", "predict_proba", "predict"):
        stages = list(getattr(long, f"staged_{name}")(table))
        assert len(stages) == long.n_estimators_
        assert_allclose(stages[1], getattr(short, name)(table))
        assert_allclose(stages[-1], getattr(long, name)(table))
    assert list(long.staged_score(table, y))[-1] == long.score(table, y) > 0.9
    assert_allclose(long.diagnose(table, y).coefficients, long.estimator_weights_.reshape(len(stages), -1).max(1))


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("shares", [[[0.2, 0.8], [0.7, 0.3]], [[0.2, 0.5, 0.3], [0.6, 0.1, 0.3]]])
def test_probabilities_approach_the_class_shares(rule, shares):
    classes = len(shares[0])
    table, y = np.repeat([[0], [1]], classes, 0), np.tile(range(classes), 2)
    model = AdaBoost(rule, 200).fit(table, y, np.ravel(shares) * 1000)
    assert_allclose(model.predict_proba([[0], [1]]), shares, atol=0.01)


def test_class_weights_are_sample_weights():
    table, y = CANCER
    by_class = AdaBoost(n_estimators=5, class_weight={0: 9, 1: 1}).fit(table, y).decision_function(table)
    assert_allclose(by_class, AdaBoost(n_estimators=5).fit(table, y, 9 - 8 * y).decision_function(table))
    assert by_class.mean() < AdaBoost(n_estimators=5).fit(table, y).decision_function(table).mean()


def test_early_stopping_keeps_the_best_round():
    table, y = HASTIE[0], HASTIE[2] * np.where(np.arange(2000) % 4, 1, -1)
    model = AdaBoost(n_estimators=2000, early_stopping=True, n_iter_no_change=7, random_state=0).fit(table, y)
    assert model.n_estimators_ == model.validation_loss_.argmin() + 1 == len(model.validation_loss_) - 7


def test_importances_find_the_features_that_matter():
    table = np.random.default_rng(0).normal(size=(1000, 6))
    importances = AdaBoost(n_estimators=30).fit(table, table[:, 1] + table[:, 4] > 0).feature_importances_
    assert importances.sum() == pytest.approx(1)
    assert importances[[1, 4]].min() > 0.4


@pytest.mark.parametrize("learner", [None, DecisionTreeClassifier(max_depth=2)])
@pytest.mark.parametrize("y", [[0, 0, 1, 1, 1, 1], [0, 0, 1, 1, 2, 2]])
def test_discrete_stops_at_no_error(learner, y):
    model = AdaBoost("discrete", max_depth=2, estimator=learner).fit(np.arange(6)[:, None], y)
    assert model.estimator_errors_.tolist() == [0]
    assert model.predict(np.arange(6)[:, None]).tolist() == y


def test_discrete_stops_at_chance():
    assert AdaBoost("discrete").fit([[0]] * 3 + [[1]] * 3, [0, 0, 1, 1, 1, 0]).n_estimators_ == 1
    # One fixed answer is wrong on 60%, which beats chance among three classes only until the weights move.
    model = AdaBoost("discrete", estimator=DummyClassifier(strategy="constant", constant=0))
    assert_allclose(model.fit(np.zeros((10, 1)), [0] * 4 + [1, 2] * 3).estimator_errors_, [0.6])


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("y", [[0, 1, 1, 1], [0, 1, 1, 2]])
def test_with_nothing_to_learn_it_gives_the_class_shares(rule, y):
    model = AdaBoost(rule).fit(np.ones((4, 2)), y)
    assert_allclose(model.predict_proba([[1, 1]])[0], np.bincount(y) / 4, atol=1e-6)
    assert not model.feature_importances_.any()


def test_a_first_round_at_chance_is_reported():
    with pytest.warns(UserWarning, match="beats chance"):
        model = AdaBoost().fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
    assert model.predict_proba([[0, 1]]).tolist() == [[0.5, 0.5]]


@pytest.mark.parametrize("rule", RULES)
def test_a_learner_that_first_ignores_a_rare_class_goes_on(rule):
    table = np.random.default_rng(0).normal(size=(500, 2))
    y, learner = table[:, 0] > 1.5, DecisionTreeClassifier(max_depth=1, min_impurity_decrease=0.2)
    assert not learner.fit(table, y).predict(table).any()
    assert AdaBoost(rule, 10, estimator=learner).fit(table, y).score(table, y) == 1


def test_a_resampled_round_no_better_than_chance_restarts():
    samples = []

    class Contrary(ClassifierMixin, BaseEstimator):
        """Takes no weights, and answers backwards unless it is the third, sixth or ninth to be fitted."""

        def fit(self, table, y):
            samples.append(table.tobytes())
            self.stump_ = DecisionTreeClassifier(max_depth=1).fit(table, y if len(samples) in (3, 6, 9) else 1 - y)
            return self

        def predict(self, table):
            return self.stump_.predict(table)

    model = AdaBoost("discrete", 10, estimator=Contrary(), random_state=0).fit(*CANCER)
    assert model.n_estimators_ == 3
    assert len(set(samples)) == 9 + RESTARTS


@pytest.mark.parametrize("rule", RULES)
def test_resampling_boosts(rule):
    learner = make_pipeline(STUMP)  # a pipeline's fit has no sample_weight
    assert error(AdaBoost(rule, 60, estimator=learner, random_state=0), HASTIE) < 0.25 < 0.4 < error(learner, HASTIE)


def test_a_learner_that_takes_sparse_tables_gets_them():
    table = StandardScaler().fit_transform(CANCER[0])
    model = AdaBoost(n_estimators=3, estimator=LogisticRegression())
    assert model.fit(csr_array(table), CANCER[1]).score(csr_array(table), CANCER[1]) > 0.98


@pytest.mark.parametrize("values", [[1.0, np.nextafter(1, 2)], [np.nextafter(1, 0), 1.0], [-1e308, 1e308], [0, 5e-324]])
def test_neighbouring_and_extreme_values_stay_apart(values):
    table = np.array(values)[:, None]
    assert AdaBoost(n_estimators=1).fit(table, [0, 1]).predict(table).tolist() == [0, 1]


def test_bins_are_even_and_a_common_value_has_its_own():
    values = np.random.default_rng(0).normal(size=25_600)
    table = np.c_[values, values * (np.arange(25_600) % 2)]
    binned = BinnedTable(table)
    for column, edges, bins in zip(table.T, binned.edges, binned.columns.bins, strict=True):
        assert_array_equal(bins, np.searchsorted(edges, column))
    even, spiked = binned.columns.bins
    assert np.ptp(np.bincount(even)) <= 2
    assert_array_equal(spiked == spiked[0], table[:, 1] == 0)


def test_three_votes_learn_filtered_samples_and_beat_the_first():
    table, test_table, y, test_y = HASTIE
    model = ThreeVoteBoost(DecisionTreeClassifier(max_depth=6), random_state=0).fit(table, y)
    (first, second, _), rows = (
        (classifier.predict(table) for classifier in model.estimators_),
        model.estimators_samples_,
    )
    assert not set(rows[0]) & set(rows[1])
    assert np.mean(first[rows[1]] == (y[rows[1]] > 0)) == 0.5
    assert_array_equal(rows[2], np.flatnonzero(first != second))
    votes = np.array([classifier.predict(test_table) for classifier in model.estimators_])
    assert_array_equal(model.predict(test_table) > 0, votes.sum(0) >= 2)
    assert model.score(test_table, test_y) > np.mean(votes[0] == (test_y > 0)) + 0.02
