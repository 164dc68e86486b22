"""Curves and their figures, worked out by hand."""

import numpy as np
import pytest

from haarkit.evaluation import curves

# Four objects. The two detections that score 7 tie, and one is a hit.
CURVE = curves.make_curve([9, 7, 7, 8, 5, 4], [1, 1, 0, 1, 0, 0], objects=4, images=10)


def test_ties_are_one_point_whatever_their_order():
    assert CURVE.thresholds.tolist() == [np.inf, 9, 8, 7, 5, 4]
    assert CURVE.hits.tolist() == [0, 1, 2, 3, 3, 3] and CURVE.false_positives.tolist() == [0, 0, 0, 1, 2, 3]
    assert curves.make_curve([7, 7, 9, 8, 5, 4], [0, 1, 1, 1, 0, 0], 4).hits.tolist() == CURVE.hits.tolist()


def test_figures():
    assert curves.recall_at([CURVE], [0, 0.9, 1, 99]).tolist() == [0.5, 0.5, 0.75, 0.75]
    assert curves.average_precision(CURVE) == pytest.approx((51 * 1 + 25 * 0.75) / 101)
    assert curves.equal_error_rate([CURVE]) == 0.75
    # Four of the nine points lie below 0.1 false positives an image.
    assert curves.log_average_miss_rate([CURVE]) == pytest.approx((0.5**4 * 0.25**5) ** (1 / 9))


def test_the_better_of_two_curves_counts():
    other = curves.make_curve([3, 3, 3, 3, 3, 3], [1, 1, 1, 1, 0, 0], 4, 10)
    assert curves.recall_at([CURVE, other], [0, 1, 2]).tolist() == [0.5, 0.75, 1]


@pytest.mark.parametrize("curve", [curves.make_curve([], [], 3), curves.make_curve([1, 2], [0, 0], 0)])
def test_no_detections_and_no_objects(curve):
    assert curves.recall_at([curve], 10) == curves.average_precision(curve) == curves.equal_error_rate([curve]) == 0
    assert curves.log_average_miss_rate([curve]) == 1


def test_a_weight_is_as_many_copies_of_an_image():
    weighted = curves.Ranking([3, 2, 1], [1, 0, 1], [0, 1, 0], [0, 1, 1]).curve(2, 2, np.array([0, 2]))
    assert weighted.hits.tolist() == [0, 0, 0, 2] and weighted.false_positives.tolist() == [0, 0, 2, 2]


def test_the_interval_of_a_share_is_the_binomial_one():
    found = np.arange(400) % 2
    low, high = curves.bootstrap(lambda weights: weights @ found / 400, 400, 2000)
    assert (low, high) == pytest.approx((0.5 - 1.96 * 0.025, 0.5 + 1.96 * 0.025), abs=0.005)
