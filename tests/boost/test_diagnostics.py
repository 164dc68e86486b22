import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from PIL import Image
from sklearn.datasets import load_breast_cancer

from haarkit import AdaBoost, HaarkitError
from haarkit.boost.diagnostics import diagnose
from haarkit.boost.rules import RULES

TEN = np.arange(10)[:, None], [1, 1, 1, -1, -1, -1, 1, 1, 1, -1]
# The stumps are x < 2.5, x < 8.5 and x > 5.5. After each, the points that it got wrong share half of the weight.
ERRORS = np.array([3 / 10, 3 / 14, 2 / 11])
WEIGHTS = [
    np.repeat([1 / 14, 1 / 14, 1 / 6, 1 / 14], [3, 3, 3, 1]),
    np.repeat([1 / 22, 1 / 6, 7 / 66, 1 / 22], [3, 3, 3, 1]),
    np.repeat([1 / 8, 11 / 108, 7 / 108, 1 / 8], [3, 3, 3, 1]),
]


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_the_ten_point_example(rounds):
    model = AdaBoost("discrete", rounds).fit(*TEN)
    found, errors = model.diagnose(*TEN), ERRORS[:rounds]
    assert_allclose([model.estimator_errors_, found.errors], [errors] * 2)
    assert_allclose([model.estimator_weights_, found.coefficients], [np.log([7 / 3, 11 / 3, 9 / 2])[:rounds] / 2] * 2)
    assert_allclose(found.weights, WEIGHTS[rounds - 1])
    assert_allclose(found.normalisers, 2 * np.sqrt(errors * (1 - errors)))
    assert_allclose(found.training_errors, [0.3, 0.3, 0][:rounds])
    assert_allclose(found.edge_bound, np.exp(-2 * np.cumsum((0.5 - errors) ** 2)))


def test_the_examples_margins():
    found = AdaBoost("discrete", 3).fit(*TEN).diagnose(*TEN)
    a, b, c = np.log([7 / 3, 11 / 3, 9 / 2])
    margins = np.array([a + b - c, a - b + c, b + c - a]) / (a + b + c)
    assert_allclose(found.margins, margins[[0, 0, 0, 1, 1, 1, 2, 2, 2, 0]])
    assert_allclose(found.margin_distribution(), [margins, [0.4, 0.7, 1]])


@settings(max_examples=150)
@given(
    st.integers(0, 10**6), st.sampled_from(RULES), st.integers(2, 4), st.integers(1, 3), st.sampled_from([1, 0.5, 0.1])
)
def test_the_bounds_hold_in_every_round(seed, rule, classes, depth, rate):
    random = np.random.default_rng(seed)
    count = random.integers(8, 120)
    y, weights = np.arange(count) % classes, random.uniform(0.1, 3, count)
    table = random.normal(size=(count, 3)) + y[:, None] * random.uniform(0, 2)
    model = AdaBoost(rule, 12, max_depth=depth, learning_rate=rate).fit(table, y, weights)
    found = model.diagnose(table, y, weights)

    assert_allclose(found.training_errors, [1 - score for score in model.staged_score(table, y, weights)], atol=1e-12)
    assert (found.training_errors <= found.normaliser_bound).all()
    assert_allclose(found.loss, found.normalisers.cumprod())
    assert abs(found.margins).max() <= 1 + 1e-12
    assert np.average(found.margins < 0, weights=weights) == pytest.approx(found.training_errors[-1])
    if rule == "gentle" or (rule == "discrete" and classes == 2):
        assert (found.normaliser_bound <= found.edge_bound + 1e-9).all()  # a NaN fails
    if classes == 2:
        losses = [np.exp((1 - 2 * y) * scores) for scores in model.staged_decision_function(table)]
        assert_allclose(found.loss, np.average(losses, 1, weights))
    if rule == "discrete" or (rule != "logit" and classes == 2):
        assert_allclose(found.errors, model.estimator_errors_, atol=1e-9)


def test_votes_too_large_for_their_error_earn_no_edge_bound():
    found = diagnose([np.array([5.0, 5, 5, 5])], np.array([1, 1, 1, 0]))
    assert found.loss[0] > 1
    assert np.isnan(found.edge_bound[0])


def test_wrong_labels_are_the_heaviest():
    table = np.random.default_rng(0).normal(size=(600, 2))
    y = table[:, 0] > 0
    wrong = np.flatnonzero(abs(table[:, 0]) > 1)[:3]
    y[wrong] ^= True
    assert set(AdaBoost("discrete", 20).fit(table, y).diagnose(table, y).heaviest(3)) == set(wrong)


def test_plot(tmp_path):
    data = load_breast_cancer(return_X_y=True)
    found = AdaBoost(n_estimators=20).fit(*data).diagnose(*data)
    figure = found.plot(tmp_path / "rounds.png")
    assert Image.open(tmp_path / "rounds.png").size == (900, 600)
    assert_allclose(figure.axes[1].lines[-1].get_ydata(), found.training_errors)
    with pytest.raises(HaarkitError, match="not a kind of picture"):
        found.plot(tmp_path / "rounds.txt")


def test_labels_must_suit_the_model():
    model = AdaBoost().fit(*TEN)
    with pytest.raises(HaarkitError, match="class 7"):
        model.diagnose(TEN[0], [7] * 10)
    with pytest.raises(HaarkitError, match="10 samples but y has 2"):
        model.diagnose(TEN[0], [1, -1])
