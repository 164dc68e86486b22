"""Forward stagewise boosting of two classes: one loop for every rule, and for tables and images alike."""

from dataclasses import dataclass

import numpy as np

from haarkit.boost.rules import CRITERIA, leaf_values, weigh
from haarkit.boost.trees import ColumnSource, Tree, grow


@dataclass(frozen=True)
class BoostSettings:
    rule: str = "gentle"
    depth: int = 1
    shrinkage: float = 1.0
    trim: float = 1.0  # splits are chosen on the heaviest samples that hold this share of the weight


class Booster:
    """Keeps every sample's score. A sample whose prior weight is 0 is scored but teaches nothing."""

    def __init__(
        self,
        signs: np.ndarray,
        settings: BoostSettings,
        priors: np.ndarray | None = None,
        scores: np.ndarray | None = None,
    ) -> None:
        self.signs, self.settings = np.asarray(signs, np.float64), settings
        self.priors = np.ones(len(signs)) if priors is None else np.asarray(priors, np.float64)
        self.scores = np.zeros(len(signs)) if scores is None else np.array(scores, np.float64)
        self._rows = np.flatnonzero(self.priors > 0)

    def step(self, source: ColumnSource) -> Tree | None:
        """Add a tree to the scores and return it. None, with nothing changed, if no split exists."""
        rule = self.settings.rule
        weights, pulls = weigh(rule, self.signs, self.scores, self.priors)
        growth = grow(source, self._heaviest(weights, pulls), weights, pulls, CRITERIA[rule], self.settings.depth)
        if growth is None:
            return None
        leaves = self.settings.shrinkage * leaf_values(rule, growth.weights, growth.pulls, 1 / len(self._rows))
        self.scores += leaves.take(growth.places)
        return growth.tree._replace(leaves=leaves)

    def _heaviest(self, weights: np.ndarray, pulls: np.ndarray) -> np.ndarray:
        if self.settings.trim >= 1:
            return self._rows
        rising = np.sort(weights)
        rows = np.flatnonzero(weights >= rising[np.searchsorted(rising.cumsum(), 1 - self.settings.trim)])
        return rows if 0 < np.count_nonzero(pulls[rows] > 0) < len(rows) else self._rows
