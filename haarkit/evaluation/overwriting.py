"""The guard between a command's outputs and its inputs."""

import os
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from haarkit.runtime.errors import HaarkitError


def protect_inputs(outputs: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    for target, source in product(filter(None, outputs), filter(None, inputs)):
        if os.path.realpath(target) == os.path.realpath(source):
            raise HaarkitError(f"{target}: it is an input, and would be overwritten; write somewhere else")
