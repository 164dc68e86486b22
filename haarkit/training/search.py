"""Finding a good feature without enumerating the pool, which for a large window has tens of millions.

Random features meet in a knock-out on a few samples, then on more. The winners climb by mutation.
"""

from typing import Any, NamedTuple

import numpy as np

from haarkit.runtime.dice import roll
from haarkit.runtime.kernels import by_first_type, inline, kernel
from haarkit.runtime.vectors import LANES
from haarkit.training import channel_genes, haar_genes, lbp_genes

GENE_POOLS: dict[str, Any] = {"haar": haar_genes, "lbp": lbp_genes, "acf": channel_genes, "icf": channel_genes}
_HEAT = 6  # features that meet in one round of the knock-out


def _of_each_pool(name: str) -> Any:
    return by_first_type({pool.Table: getattr(pool, name) for pool in GENE_POOLS.values()})


@_of_each_pool("draw")
def _draw(table: Any, genes: np.ndarray, dice: np.ndarray) -> None: ...


@_of_each_pool("mutate")
def _mutate(table: Any, genes: np.ndarray, dice: np.ndarray) -> None: ...


@_of_each_pool("express")
def _express(table: Any, genes: np.ndarray, rects: np.ndarray, node: Any) -> Any: ...


@_of_each_pool("rate")
def _rate(table: Any, node: Any, count: int, share: float, scratch: np.ndarray) -> Any: ...


@_of_each_pool("to_bins")
def _to_bins(table: Any, node: Any, bins: np.ndarray) -> Any: ...


class Bench(NamedTuple):
    """One searcher's scratch space."""

    genes: np.ndarray  # rows: a trial, the best of a heat, the best of a round, the best of all
    rects: np.ndarray
    nodes: np.ndarray
    values: np.ndarray
    dice: np.ndarray


@kernel
def _judge(table: Any, bench: Bench, row: int, count: int, share: float) -> float:
    if not _express(table, bench.genes[row], bench.rects, bench.nodes[0]):
        return -np.inf
    return _rate(table, bench.nodes[0], count, share, bench.values)


@inline
def _copy(source: np.ndarray, target: np.ndarray) -> None:
    for i in range(len(target)):
        target[i] = source[i]


@inline
def _digest(genes: np.ndarray) -> int:
    digest = 0
    for gene in genes:
        digest = digest * 1_000_003 + gene
    return digest


@inline
def _holds(values: np.ndarray, count: int, wanted: int) -> bool:
    matches = 0
    for i in range(count):
        matches += values[i] == wanted
    return matches > 0


@kernel
def _climb(table: Any, bench: Bench, row: int, count: int, share: float, steps: int) -> None:
    genes, best = bench.genes, _judge(table, bench, row, count, share)
    tried = np.full(steps + 1, _digest(genes[row]))
    for step in range(1, steps + 1):
        _copy(genes[row], genes[0])
        for _ in range(1 + roll(bench.dice, 2)):
            _mutate(table, genes[0], bench.dice)
        tried[step] = _digest(genes[0])
        if _holds(tried, step, tried[step]):  # a feature has few neighbours, so many come up again
            continue
        merit = _judge(table, bench, np.int64(0), count, share)
        if merit > best:
            best = merit
            _copy(genes[0], genes[row])


@kernel
def _search(screen: Any, count: int, share: float, elders: np.ndarray, rounds: int, steps: int, bench: Bench) -> None:
    """Leave the best feature found in the last row of `bench.genes`. Some entrants descend from the `elders`."""
    genes, dice = bench.genes, bench.dice
    trial, heat_winner, round_winner, winner = np.int64(0), np.int64(1), np.int64(2), np.int64(3)
    few, some = max(count // 16, 8 * LANES) & -2 * LANES, max(count // 4, 8 * LANES) & -2 * LANES
    best = -np.inf
    for _ in range(rounds):
        round_best = -np.inf
        for _ in range(_HEAT):
            heat_best, entrants, inherited = -np.inf, 0, len(elders) > 0 and roll(dice, 4) == 0
            while entrants < _HEAT:
                if inherited:
                    _copy(elders[roll(dice, len(elders))], genes[trial])
                    _mutate(screen, genes[trial], dice)
                else:
                    _draw(screen, genes[trial], dice)
                merit = _judge(screen, bench, trial, few, share)
                entrants += merit > -np.inf
                if merit > heat_best:
                    heat_best = merit
                    _copy(genes[trial], genes[heat_winner])
            merit = _judge(screen, bench, heat_winner, some, share)
            if merit > round_best:
                round_best = merit
                _copy(genes[heat_winner], genes[round_winner])
        _climb(screen, bench, round_winner, some, share, steps // 4)
        merit = _judge(screen, bench, round_winner, count, share)
        if merit > best:
            best = merit
            _copy(genes[round_winner], genes[winner])
    _climb(screen, bench, winner, count, share, steps)


@kernel
def find_feature(
    screen: Any, table: Any, count: int, share: float, elders: np.ndarray, rounds: int, steps: int, bench: Bench,
    bins: np.ndarray,
) -> tuple[float, float]:  # fmt: skip
    """Search on the screen, and bin the winner's value for all the table. Its rectangles and node stay on the bench."""
    _search(screen, count, share, elders, rounds, steps, bench)
    _express(table, bench.genes[3], bench.rects, bench.nodes[0])
    return _to_bins(table, bench.nodes[0], bins)
