"""A model's figures on the public test sets, as a few words each."""

from pathlib import Path

import haarkit


def figure(result, name: str) -> float:
    return result.figures[name].value


def measure(model, source, **options):
    return haarkit.evaluate(model, source, resamples=0, stage_images=0, **options)[0]


def mit_cmu(model, data: Path) -> str:
    result = measure(model, data / "mit-cmu")
    rates = ", ".join(f"{figure(result, f'recall_at_{count}'):.1%} at {count}" for count in (10, 50))
    return f"{rates}; a plain call {figure(result, 'recall'):.1%} with {result.false_positives}"


def uiuc(model, data: Path) -> str:
    results = (measure(model, data / f"uiuc-cars/trueLocations{kind}.txt") for kind in ("", "_Scale"))
    return "equal-error rates " + " and ".join(f"{figure(result, 'equal_error_rate'):.1%}" for result in results)
