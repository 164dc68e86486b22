"""Time haarkit.AdaBoost beside scikit-learn's two boosters.

python tools/bench_boosting.py [--peer-stumps N] [--write]
"""

from functools import partial
from pathlib import Path

import click
from sklearn.datasets import make_classification
from sklearn.ensemble import AdaBoostClassifier, HistGradientBoostingClassifier
from timing import seconds

import haarkit
from haarkit.runtime.files import write_atomically

PAGE = Path(__file__).parents[1] / "docs/boosting.md"
HEADING = "## Speed\n"
STUMPS = 200


def table_rows(count: int, columns: int, peer_stumps: int) -> list[str]:
    table, y = make_classification(count, columns, n_informative=columns * 2 // 5, random_state=0)
    peer = HistGradientBoostingClassifier(max_depth=1, max_iter=STUMPS, early_stopping=False)
    runs = {  # a model, its repeats, and what its times are multiplied by
        **{
            f"haarkit, {rule}": (haarkit.AdaBoost(rule, STUMPS), 3, 1)
            for rule in ("gentle", "real", "discrete", "logit")
        },
        "HistGradientBoostingClassifier, depth 1": (peer, 3, 1),
        "AdaBoostClassifier": (AdaBoostClassifier(n_estimators=peer_stumps), 1, STUMPS / peer_stumps),
    }
    rows = []
    for name, (model, repeats, factor) in runs.items():
        fit = factor * seconds(partial(model.fit, table, y), repeats)
        predict = factor * seconds(partial(model.predict, table), 3)
        scaled = f", {peer_stumps} stumps times {factor:g}" if factor != 1 else ""
        rows.append(f"| {count:,} x {columns} | {name}{scaled} | {1000 * fit:,.0f} | {1000 * predict:,.1f} |")
    return rows


@click.command()
@click.option("--peer-stumps", default=STUMPS, help="Give AdaBoostClassifier fewer on the large table, and scale up.")
@click.option("--write", is_flag=True, help="Put the result in docs/boosting.md.")
@click.option("--hardware", default="two cores of an AMD EPYC with AVX-512", help="For the page.")
def main(peer_stumps: int, write: bool, hardware: str) -> None:
    haarkit.AdaBoost(n_estimators=2).fit([[0], [1]], [0, 1]).predict([[0]])  # loads the kernels
    option = f" --peer-stumps {peer_stumps}" if peer_stumps != STUMPS else ""
    lines = [
        HEADING,
        f"{STUMPS} stumps on `make_classification` tables, with kernels compiled, on {hardware}.",
        "Each time is the median of three, but for one fit of `AdaBoostClassifier`. Command:",
        f"`python tools/bench_boosting.py{option} --write`.",
        "",
        "| Table | Model | Fit, ms | Predict, ms |",
        "|---|---|--:|--:|",
        *table_rows(100_000, 50, peer_stumps),
        *table_rows(1000, 10, STUMPS),
        "",
    ]
    print("\n".join(lines))
    if write:
        write_atomically(PAGE, PAGE.read_text().partition(HEADING)[0] + "\n".join(lines))


if __name__ == "__main__":
    main()
