"""What the scikit-learn estimators accept, and how they refuse the rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from haarkit.runtime.errors import HaarkitError


class MissingExtraError(HaarkitError, ImportError):
    """An optional dependency is not installed."""


class TableError(HaarkitError, ValueError):
    """Bad data or parameters. It is a ValueError too, which scikit-learn's tools expect."""


try:
    from sklearn.base import clone
    from sklearn.utils import get_tags
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_array, check_is_fitted, validate_data
except ImportError as error:
    raise MissingExtraError(
        "haarkit's boosting estimators need scikit-learn 1.6 or later: pip install 'haarkit[sklearn]'"
    ) from error


@contextmanager
def refusing() -> Iterator[None]:
    """Turn scikit-learn's complaints about data into haarkit's own."""
    try:
        yield
    except ValueError as error:
        raise TableError(str(error)) from None


def takes_sparse(learner: Any) -> bool:
    return hasattr(learner, "__sklearn_tags__") and get_tags(learner).input_tags.sparse


def _demands(model: Any) -> dict[str, Any]:
    return {"dtype": [np.float64, np.float32], "accept_sparse": takes_sparse(model) and "csr"}


def training_table(model: Any, table: Any, y: Any) -> tuple[Any, np.ndarray]:
    with refusing():
        table, y = validate_data(model, table, y, **_demands(model))
        check_classification_targets(y)
    return table, y


def table_to_score(model: Any, table: Any) -> Any:
    check_is_fitted(model, "classes_")
    with refusing():
        return validate_data(model, table, reset=False, **_demands(model))


def sample_weights(weights: Any, count: int) -> np.ndarray:
    if weights is None or np.isscalar(weights):
        weights = np.full(count, 1 if weights is None else weights)
    with refusing():
        weights = check_array(weights, ensure_2d=False, dtype=np.float64, input_name="sample_weight")
    if weights.shape != (count,):
        raise TableError(f"sample_weight has shape {weights.shape}; it needs one weight for each of {count} samples")
    if weights.min() < 0:
        raise TableError(f"sample_weight is negative in row {(weights < 0).argmax()}; weights must be 0 or more")
    if not weights.any():
        raise TableError("every sample_weight is zero; some must be above zero")
    return weights


def number_classes(y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The classes in order, and each sample's place among them."""
    classes, labels = np.unique(y, return_inverse=True)
    if len(classes) < 2:
        found = f"only one class, {classes[0]}," if len(classes) else "no class"
        raise TableError(f"y has {found} among the samples with any weight; boosting needs two or more")
    return classes, labels


def seeded_clone(learner: Any, random: np.random.RandomState) -> Any:
    """Seeds are drawn as scikit-learn's ensembles draw them, so that equal splits fall the same way."""
    names = sorted(name for name in learner.get_params() if name.rpartition("__")[2] == "random_state")
    return clone(learner).set_params(**{name: random.randint(np.iinfo(np.int32).max) for name in names})
