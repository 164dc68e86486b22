"""One field of many FileStorage items at once, which is what makes loading fast."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from haarkit.formats.numerals import parsed, whole
from haarkit.formats.storage import Element
from haarkit.model import Features
from haarkit.model.parts import require

_TOP = "self::*"


@dataclass(frozen=True)
class Items:
    """The elements at one XPath. Messages call each of them `noun`, followed by its number."""

    top: Element
    path: str = _TOP
    noun: str = "the cascade"

    @cached_property
    def count(self) -> int:
        return int(self.top.xpath(f"count({self.path})"))

    def below(self, path: str, noun: str) -> "Items":
        return Items(self.top, f"{self.path}/{path}", noun)

    def _require(self, holds: np.ndarray, problem: str) -> None:
        require(holds, f"{self.noun}{' {}' * (self.path != _TOP)} {problem}")

    def has(self, field: str) -> np.ndarray:
        return np.array([item.find(field) is not None for item in self.top.xpath(self.path)], bool)

    def _one_each(self, field: str, suffix: str = "") -> list[Element]:
        found = self.top.xpath(f"{self.path}/{field}{suffix}", smart_strings=False)
        if len(found) != self.count or self.top.xpath(f"count({self.path}[{field}{suffix}])") != self.count:
            counts = np.array([len(item.xpath(field + suffix)) for item in self.top.xpath(self.path)])
            self._require(counts > 0, "is empty" if field == "." else f"has no {field}")
            self._require(counts == 1, "is broken" if field == "." else f"has a repeated or broken {field}")
        return found

    def lengths(self, field: str) -> np.ndarray:
        """How many items this list has in each."""
        return np.fromiter(map(len, self._one_each(field)), int)

    def words(self, field: str) -> list[str]:
        return [text.strip().strip('"') for text in self._one_each(field, "/text()")]

    def ragged(self, field: str) -> tuple[np.ndarray, np.ndarray]:
        """All of this field's numbers, and how many each item gave."""
        return parsed(self._one_each(field, "/text()"), self.noun if field == "." else field)

    def table(self, field: str, width: int) -> np.ndarray:
        values, counts = self.ragged(field)
        self._require(
            counts == width, f"should have {width} number{'s' * (width > 1)}" + f" in {field}" * (field != ".")
        )
        return values.reshape(-1, width)

    def reals(self, field: str) -> np.ndarray:
        return self.table(field, 1)[:, 0]

    def integers(self, field: str, default: int | None = None) -> np.ndarray:
        if default is None:
            return whole(self.reals(field), field)
        values, given = np.full(self.count, default), Items(self.top, f"{self.path}[{field}]", self.noun)
        if self.top.xpath(f"boolean({self.path}/{field})"):
            values[slice(None) if given.count == self.count else self.has(field)] = given.integers(field)
        return values


def haar_features(rows: np.ndarray, counts: np.ndarray, tilted: np.ndarray) -> Features:
    """From rows of x, y, w, h, weight, of which each feature owns `counts`."""
    require((counts >= 1) & (counts <= 3), "feature {} has no rectangles, or more than three")
    require(len(rows) == counts.sum(), "a list of rectangles holds something else")
    table = np.zeros((len(counts), 3, 5))
    table[np.arange(3) < counts[:, None]] = rows
    return Features("haar", table[..., :4], table[..., 4], tilted != 0)


def stored_haar_features(items: Items) -> Features:
    """Both of OpenCV's layouts spell a Haar feature in the same way."""
    rows = items.below("rects/*", "rectangle").table(".", 5)
    return haar_features(rows, items.lengths("rects"), items.integers("tilted", default=0))
