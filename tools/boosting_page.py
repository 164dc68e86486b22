"""Run the experiments of docs/boosting.md, and write the page and its pictures.

python tools/boosting_page.py
"""

import io
from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import Any

import numpy as np
import sklearn
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from PIL import Image
from sklearn.base import clone
from sklearn.datasets import load_breast_cancer, load_digits, make_hastie_10_2
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score, train_test_split
from sklearn.tree import DecisionTreeClassifier

from haarkit import AdaBoost
from haarkit.boost.three_votes import ThreeVoteBoost
from haarkit.runtime.files import replacing, write_atomically

TEXT, PAGE = Path(__file__).with_suffix(".md.in"), Path(__file__).parents[1] / "docs/boosting.md"
HASTIE = train_test_split(*make_hastie_10_2(12_000, random_state=1), train_size=2000, shuffle=False)


def save(figure: Figure, name: str) -> None:
    full = io.BytesIO()
    figure.savefig(full, format="png")
    with replacing(PAGE.parent / f"images/boosting-{name}.png") as path:
        Image.open(full).convert("RGB").quantize(64, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def markdown(head: list[str], rows: Iterable[Iterable[Any]]) -> str:
    lines = [head, ["---", *["--:"] * (len(head) - 1)], *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def percents(*shares: float) -> list[str]:
    return [f"{share:.1%}" for share in shares]


def error_curve(model: AdaBoost, table: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 1 - np.array(list(model.staged_score(table, y)))


def draw_curve(axes: Any, errors: np.ndarray, **style: Any) -> None:
    axes.semilogx(np.arange(1, len(errors) + 1), errors, linewidth=1.2, **style)
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.set_xlabel("round")


def worked_example() -> str:
    table, y = np.arange(10)[:, None], [1, 1, 1, -1, -1, -1, 1, 1, 1, -1]
    rows = []
    for rounds in (1, 2, 3):
        found = AdaBoost("discrete", rounds).fit(table, y).diagnose(table, y)
        series = found.errors, found.coefficients, found.normalisers
        series += found.training_errors, found.normaliser_bound, found.edge_bound
        weights = ", ".join(f"{weight:.3f}" for weight in found.weights[::3])
        rows.append([rounds, *(f"{values[-1]:.3f}" for values in series), weights])
    head = ["Round", "Error", "Coefficient", "Z", "Training error", "Π Z", "exp(-2 Σ γ²)"]
    return markdown([*head, "Weights of x = 0, 3, 6, 9"], rows)


def accuracy() -> str:
    digits = train_test_split(*load_digits(return_X_y=True), test_size=0.3, random_state=0)
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=2, random_state=0)
    models = {"`AdaBoostClassifier`": AdaBoostClassifier(n_estimators=400, random_state=0)}
    models |= {rule: AdaBoost(rule, 400) for rule in ("discrete", "real", "gentle", "logit")}
    rows = []
    for name, model in models.items():
        held_out = (1 - model.fit(*parts[::2]).score(*parts[1::2]) for parts in (HASTIE, digits))
        cancer = 1 - cross_val_score(model, *load_breast_cancer(return_X_y=True), cv=folds).mean()
        rows.append([name, *percents(*held_out, cancer)])
    return markdown(["400 rounds of stumps", "Hastie 10.2", "Digits", "Breast cancer"], rows)


def three_votes() -> dict[str, str]:
    table, test_table, y, test_y = HASTIE
    model = ThreeVoteBoost(DecisionTreeClassifier(max_depth=6), random_state=0).fit(table, y)
    alone = DecisionTreeClassifier(max_depth=6, random_state=0).fit(table, y)
    one, three = percents(*(1 - fitted.score(test_table, test_y) for fitted in (alone, model)))
    return {"one_vote": one, "three_votes": three}


def margins() -> dict[str, Any]:
    table, digit = load_digits(return_X_y=True)
    table, test_table, y, test_y = train_test_split(table, digit % 2, test_size=0.5, random_state=0)
    model = AdaBoost("discrete", 1000, max_depth=4).fit(table, y)
    training, test = error_curve(model, table, y), error_curve(model, test_table, test_y)
    clean = int((training == 0).argmax()) + 1
    figure = Figure(figsize=(9, 3.4), layout="constrained")
    errors, spread = figure.subplots(1, 2)
    draw_curve(errors, test, label="test", color="C3")
    draw_curve(errors, training, label="training", color="black")
    errors.axvline(clean, color="grey", linestyle=":")
    errors.set(title="Error", ylim=(0, None))
    rows = []
    for rounds in (clean, 100, 1000):
        found = clone(model).set_params(n_estimators=rounds).fit(table, y).diagnose(table, y)
        spread.step(*found.margin_distribution(), where="post", label=f"{rounds} rounds")
        rows.append([rounds, *percents(training[rounds - 1], test[rounds - 1]), f"{found.margins.min():.2f}"])
    spread.set(title="Training margins", xlabel="normalised margin", ylabel="share at or below")
    errors.legend()
    spread.legend()
    save(figure, "margins")
    return {"clean": clean, "margins": markdown(["Rounds", "Training error", "Test error", "Least margin"], rows)}


def noise() -> dict[str, Any]:
    table, test_table, y, test_y = HASTIE
    flipped = np.random.default_rng(0).permutation(len(y)) < len(y) // 5
    noisy = np.where(flipped, -y, y)
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    axes, rows = figure.subplots(), []
    for rate, line in [(1, "-"), (0.1, "--")]:
        for colour, rule in enumerate(["discrete", "real", "gentle"]):
            model = AdaBoost(rule, 3000, max_depth=2, learning_rate=rate).fit(table, noisy)
            test, name = error_curve(model, test_table, test_y), f"{rule}, rate {rate}"
            draw_curve(axes, test, label=name, color=f"C{colour}", linestyle=line)
            rows.append([name, *percents(test.min()), test.argmin() + 1, *percents(test[499], test[-1])])
    axes.set(ylabel="test error", title="A fifth of the training labels flipped")
    figure.legend(loc="outside right center")
    save(figure, "noise")
    heaviest = AdaBoost().fit(table, noisy).diagnose(table, noisy).heaviest(100)
    head = ["Rule", "Least test error", "At round", "After 500", "After 3,000"]
    return {"noise": markdown(head, rows), "flipped": flipped[heaviest].sum()}


def bias_and_variance() -> str:
    stump, tree = DecisionTreeClassifier(max_depth=1, random_state=0), DecisionTreeClassifier(random_state=0)
    models = {
        "one stump": stump,
        "bagged stumps": BaggingClassifier(stump, 100, random_state=0),
        "boosted stumps": AdaBoost(),
        "one full tree": tree,
        "bagged full trees": BaggingClassifier(tree, 100, random_state=0),
        "boosted depth-4 trees": AdaBoost(max_depth=4),
    }
    samples = [make_hastie_10_2(500, random_state=seed) for seed in range(100, 121)]
    parts = []
    for model in models.values():
        wrong = np.mean([model.fit(*sample).predict(HASTIE[1]) != HASTIE[3] for sample in samples], 0)
        # Kohavi and Wolpert's split of the error at a point: p = p^2 + p (1 - p).
        parts.append((np.mean(wrong**2), np.mean(wrong * (1 - wrong))))
    bias, variance = np.transpose(parts)
    figure = Figure(figsize=(9, 2.8), layout="constrained")
    axes = figure.subplots()
    axes.barh(list(models), bias, label="bias²")
    axes.barh(list(models), variance, left=bias, label="variance")
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.set_xlabel("test error")
    axes.legend()
    save(figure, "bias-variance")
    rows = ([name, *percents(b, v, b + v)] for name, b, v in zip(models, bias, variance, strict=True))
    return markdown(["Model", "Bias²", "Variance", "Error"], rows)


def main() -> None:
    cancer = load_breast_cancer(return_X_y=True)
    save(AdaBoost("discrete", 60).fit(*cancer).diagnose(*cancer).plot(), "diagnosis")
    results = {"example": worked_example(), "accuracy": accuracy(), "bias": bias_and_variance()}
    page = Template(TEXT.read_text()).substitute(
        **results, **three_votes(), **margins(), **noise(), version=sklearn.__version__
    )
    write_atomically(PAGE, page)


if __name__ == "__main__":
    main()
