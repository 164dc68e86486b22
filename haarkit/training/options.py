"""Everything that can be chosen about a training run."""

from dataclasses import dataclass

from haarkit.boost.rules import RULES
from haarkit.model import MAX_WINDOW
from haarkit.model.grids import CELL, CHANNEL_KINDS
from haarkit.runtime.errors import HaarkitError

FEATURES = ("haar", "lbp", *CHANNEL_KINDS)
BRANCHINGS = ("tree", "pyramid")
STRUCTURES = ("soft", "staged")
LEAST_WINDOW = 6
MAX_DEPTH = 6


@dataclass(frozen=True)
class TrainOptions:
    """None means that the trainer chooses. docs/training.md says what each option does."""

    label: str | tuple[str, ...] | None = None
    window: tuple[int, int] | None = None
    boost: str = "gentle"
    features: str = "haar"
    structure: str = "soft"
    tilted: bool = False
    depth: int | None = None
    shrinkage: float | None = None
    trim: float = 1.0
    mirror: bool = True
    augment: float = 1.0
    effort: float = 1.0
    max_trees: int | None = None  # of a soft cascade, or of one stage of a staged one
    positives_per_round: int | None = None
    negatives_per_round: int | None = None
    stages: int = 20
    hit_rate: float = 0.995
    false_alarm: float = 0.5
    target_false_alarm: float | None = None
    rotations: int = 1
    mirror_view: str | tuple[str, ...] | None = None
    branching: str = "tree"
    target: str | None = None
    time_budget: float | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        if self.window is not None:
            object.__setattr__(self, "window", tuple(self.window))
        for name, choices in {
            "boost": RULES,
            "features": FEATURES,
            "structure": STRUCTURES,
            "branching": BRANCHINGS,
        }.items():
            self._check(name, getattr(self, name) in choices, f"one of {', '.join(choices)}")
        ranges = {
            "depth": (1, MAX_DEPTH),
            "shrinkage": (0.001, 1),
            "trim": (0.01, 1),
            "augment": (0, 3),
            "effort": (0.01, 100),
            "max_trees": (1, 100_000),
            "positives_per_round": (1, 10**7),
            "negatives_per_round": (1, 10**7),
            "rotations": (1, 36),
            "stages": (1, 1000),
            "hit_rate": (0.01, 1),
            "false_alarm": (1e-6, 0.999),
            "target_false_alarm": (0, 1),
            "time_budget": (0.001, 10**9),
            "seed": (0, 2**63),
        }
        for name, (least, most) in ranges.items():
            value = getattr(self, name)
            self._check(name, value is None or least <= value <= most, f"from {least:g} to {most:g}")
        sides = self.window or (LEAST_WINDOW,) * 2
        fits = len(sides) == 2 and all(LEAST_WINDOW <= side <= MAX_WINDOW for side in sides)
        self._check("window", fits, f"a width and a height from {LEAST_WINDOW} to {MAX_WINDOW}")
        if self.window and self.features in CHANNEL_KINDS:
            self._check(
                "window", not any(side % CELL for side in sides), f"in multiples of {CELL} for channel features"
            )
        self._check("features", not self.tilted or self.features == "haar", "haar if they are to be tilted")

    def _check(self, name: str, holds: bool, wanted: str) -> None:
        if not holds:
            raise HaarkitError(f"{name.replace('_', ' ')} is {getattr(self, name)!r}; it must be {wanted}")

    @property
    def labels(self) -> tuple[str, ...]:
        return _names(self.label)

    @property
    def mirror_views(self) -> tuple[str, ...]:
        return _names(self.mirror_view)


def _names(given: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(dict.fromkeys(given or ()))
