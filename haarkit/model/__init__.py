"""What a cascade is: immutable arrays, checked once when built."""

from haarkit.model.cascade import MAX_WINDOW, Cascade, View
from haarkit.model.parts import Features, Stages, Trees

__all__ = ["MAX_WINDOW", "Cascade", "Features", "Stages", "Trees", "View"]
