"""The one model that every reader, writer, trainer and detector shares."""

from dataclasses import dataclass, field

from haarkit.model.parts import Features, Stages, Trees, require

MAX_WINDOW = 1024


@dataclass(frozen=True, repr=False)
class Cascade:
    """A boosted cascade. Kernels check no bounds, so building one is the only guard against a bad file."""

    window: tuple[int, int]  # width, height
    features: Features
    trees: Trees
    stages: Stages
    notice: str = field(default="", compare=False)  # the file's leading comment, usually its licence

    def __post_init__(self) -> None:
        width, height = map(int, self.window)
        object.__setattr__(self, "window", (width, height))
        size = f"{width}x{height}"
        require(
            min(self.window) >= 3 and max(self.window) <= MAX_WINDOW,
            f"the window is {size}; sides go from 3 to {MAX_WINDOW}",
        )
        require(self.stages.sizes.sum() == len(self.trees), "the stages do not add up to the number of trees")
        used = self.trees.features
        require((used >= 0) & (used < len(self.features)), "node {} names a feature that is not there")
        inside = self.features.inside(self.window)
        swapped = not inside.all() and bool(self.features.inside((height, width)).all())
        require(
            inside, f"feature {{}} lies outside the {size} window" + swapped * "; its width and height look swapped"
        )

    @property
    def kind(self) -> str:
        return self.features.kind

    def __repr__(self) -> str:
        width, height = self.window
        return f"<Cascade {self.kind} {width}x{height}, {len(self.stages)} stages, {len(self.trees)} trees>"
