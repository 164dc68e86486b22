"""Train, convert, run and measure AdaBoost cascades that OpenCV's CascadeClassifier runs."""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

# Names load on first use, so that `import haarkit` pays for neither numba nor OpenCV.
_HOMES = {
    "HaarkitError": "runtime.errors",
    "Cascade": "model",
    "load": "formats",
    "save": "formats",
    "stock_path": "formats.stock",
    "AdaBoost": "boost.estimator",
    "ThreeVoteBoost": "boost.three_votes",
    "diagnose_stages": "evaluation.diagnostics",
    "Detections": "detection",
    "Detector": "detection",
    "evaluate": "evaluation",
    "verify": "evaluation.crosscheck",
    "train": "training",
    "CascadeClassifier": "opencv.classifier",
    "install": "opencv.plugin",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'haarkit' has no attribute {name!r}")
    globals()[name] = value = getattr(import_module(f"haarkit.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
