"""What each round of an ensemble did to some samples, replayed from its votes alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from haarkit.runtime.errors import HaarkitError
from haarkit.runtime.files import PathLike, replacing


@dataclass(frozen=True, eq=False)
class Diagnosis:
    """Weights are those of the exponential loss, whichever rule chose the votes."""

    # One for each round
    errors: np.ndarray  # the weighted error of the round's own votes; one of 0 is half wrong
    coefficients: np.ndarray  # the size of its largest vote
    normalisers: np.ndarray  # Z, the sum of the weights after the update
    loss: np.ndarray  # the mean of exp(-margin) so far
    training_errors: np.ndarray  # of the ensemble so far
    normaliser_bound: np.ndarray  # the product of the Z
    edge_bound: np.ndarray  # exp(-2 shrinkage sum((1/2 - error)^2)); NaN once the votes do not earn it
    # One for each sample, after the last round
    margins: np.ndarray  # divided by the sum of the coefficients, so from -1 to 1
    weights: np.ndarray
    samples: np.ndarray  # the numbers that they go by, rising

    def heaviest(self, count: int = 10) -> np.ndarray:
        """The samples that boosting finds hardest, heaviest first. Wrong labels gather here."""
        return self.samples[np.argsort(-self.weights, kind="stable")[:count]]

    def margin_distribution(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct margins, rising, and the share of samples at or below each."""
        margins, counts = np.unique(self.margins, return_counts=True)
        return margins, counts.cumsum() / len(self.margins)

    def plot(self, path: PathLike | None = None) -> Any:
        """A matplotlib Figure of rounds, bounds, margins and heaviest samples, also saved if `path` is given."""
        from haarkit.boost.plots import draw_diagnosis

        figure = draw_diagnosis(self)
        if path is not None:
            with replacing(path) as scratch:
                kinds = figure.canvas.get_supported_filetypes()
                if scratch.suffix[1:].lower() not in kinds:
                    raise HaarkitError(f"{path}: not a kind of picture; end the name in .png, .svg or .pdf")
                figure.savefig(scratch)
        return figure


def diagnose(
    outputs: Iterable[np.ndarray],
    labels: np.ndarray,
    priors: np.ndarray | None = None,
    shrinkage: float = 1.0,
    against_rest: bool = False,
) -> Diagnosis:
    """`outputs` holds what each round adds to the scores, and `labels` the class numbers.

    With two classes an output is (N,) or (N, 1), positive for class 1. With K it is (N, K): SAMME's vote or, if
    `against_rest`, a score for each class. Then weights are on pairs of sample and class, as in AdaBoost.MH, and both
    bounds carry its factor K / 2.
    """
    rows = np.arange(len(labels))
    priors = np.ones(len(labels)) if priors is None else priors
    priors = priors / priors.sum()
    with np.errstate(divide="ignore"):
        log_weights = np.log(priors)[:, None]  # logarithms, because a long run drives weights past float64's range
    scores: Any = 0.0
    records = []
    for output in outputs:
        output = output.reshape(len(labels), -1)
        gains = _gains(output, labels, against_rest)
        log_weights, _ = _normalised(np.broadcast_to(log_weights, gains.shape))
        error = (np.exp(log_weights) * (1 - np.sign(gains))).sum() / 2
        log_weights, log_normaliser = _normalised(log_weights - gains)
        scores = scores + output
        chosen = scores.argmax(1) if scores.shape[1] > 1 else scores[:, 0] > 0
        records.append((error, abs(gains).max(), log_normaliser, priors[chosen != labels].sum()))
    if not records:
        raise HaarkitError("the model has no rounds to diagnose")
    errors, coefficients, log_normalisers, training_errors = np.transpose(records)

    if scores.shape[1] == 1:
        margins = scores[:, 0] * (2 * labels - 1)
    else:
        own = scores[rows, labels]
        scores[rows, labels] = -np.inf
        margins = (own - scores.max(1)) / 2
    factor = scores.shape[1] / 2 if against_rest else 1
    log_loss, log_edges = log_normalisers.cumsum(), -2 * shrinkage * np.cumsum((0.5 - errors) ** 2)
    # The edges bound the loss only if each vote is about the right size for its error, on these very samples.
    earned = np.logical_and.accumulate(log_loss <= log_edges + 1e-9)
    with np.errstate(over="ignore"):
        normalisers, loss = np.exp(log_normalisers), np.exp(log_loss)
    return Diagnosis(
        errors,
        coefficients,
        normalisers,
        loss,
        training_errors,
        factor * loss,
        np.where(earned, factor * np.exp(log_edges), np.nan),
        margins / (coefficients.sum() or 1),
        np.exp(log_weights).sum(1),
        rows,
    )


def _gains(output: np.ndarray, labels: np.ndarray, against_rest: bool) -> np.ndarray:
    """What a round adds to each margin that has a weight."""
    if output.shape[1] == 1:
        return output * (2 * labels[:, None] - 1)
    own = labels[:, None] == np.arange(output.shape[1])
    signed = np.where(own, output, -output)
    return signed if against_rest else signed.sum(1, keepdims=True) / 2


def _normalised(log_weights: np.ndarray) -> tuple[np.ndarray, float]:
    top = log_weights.max()
    log_total = top + np.log(np.exp(log_weights - top).sum())
    return log_weights - log_total, log_total
