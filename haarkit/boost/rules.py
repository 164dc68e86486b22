"""The four kinds of boosting, as Friedman, Hastie and Tibshirani (2000) give them.

Each fits a tree to samples that have a weight and a pull: the weight times the value that the sample asks for.
A rule says what those are, which split is best, and what a leaf is worth. Scores are half log-odds.
"""

import numpy as np

from haarkit.runtime.kernels import inline

RULES = ("gentle", "real", "discrete", "logit")
SQUARED_ERROR, NORMALISER, WEIGHTED_ERROR = range(3)
CRITERIA = {"gentle": SQUARED_ERROR, "logit": SQUARED_ERROR, "real": NORMALISER, "discrete": WEIGHTED_ERROR}

_LARGEST_RESPONSE = 4.0  # LogitBoost's cap, which keeps one badly wrong sample from setting a leaf
_LEAST_ERROR = 1e-10


def weigh(rule: str, signs: np.ndarray, scores: np.ndarray, priors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each sample's weight, summing to 1, and its pull."""
    margins = signs * scores
    if rule == "logit":
        wrong = 1 / (1 + np.exp(np.clip(2 * margins, -60, 60)))
        responses = np.minimum(1 / np.maximum(1 - wrong, 1e-30), _LARGEST_RESPONSE)
        weights = priors * wrong / responses
        weights /= weights.sum()
        return weights, weights * responses * signs
    weights = priors * np.exp(np.minimum(margins.min(where=priors > 0, initial=np.inf) - margins, 0))
    weights /= weights.sum()
    return weights, weights * signs


@inline
def merit(criterion: int, weight: float, pull: float) -> float:
    """What one leaf is worth. A split's merit is the sum of its two sides'."""
    if criterion == SQUARED_ERROR:
        return pull * pull / (weight + 1e-30)
    if criterion == NORMALISER:
        return weight - np.sqrt(max(weight * weight - pull * pull, 0.0))
    return abs(pull)


def leaf_values(rule: str, weights: np.ndarray, pulls: np.ndarray, smoothing: float) -> np.ndarray:
    """From each leaf's total weight and pull. `smoothing` keeps a pure leaf of Real boosting finite."""
    if rule == "discrete":
        error = max((1 - abs(pulls).sum() / weights.sum()) / 2, _LEAST_ERROR)
        return np.where(pulls > 0, 0.5, -0.5) * np.log((1 - error) / error)
    if rule == "real":
        return 0.5 * np.log((weights + pulls + 2 * smoothing) / (weights - pulls + 2 * smoothing))
    return pulls / np.maximum(weights, 1e-300) * (0.5 if rule == "logit" else 1)
