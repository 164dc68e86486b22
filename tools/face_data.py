"""Face boxes from MTFL's five landmarks (Zhang, Luo, Loy and Tang), for the recipes and benchmarks."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

FRAME = 2.9  # a box's side, in mean distances from eye to eye and from eyes to mouth


@dataclass(frozen=True)
class Face:
    path: Path
    points: np.ndarray  # (5, 2): eyes, nose, mouth corners

    @property
    def _eyes_and_mouth(self) -> tuple[np.ndarray, np.ndarray]:
        return self.points[:2].mean(0), self.points[3:].mean(0)

    @property
    def _eye_line(self) -> np.ndarray:
        return self.points[1] - self.points[0]

    @property
    def roll(self) -> float:
        """In degrees, clockwise."""
        return float(np.degrees(np.arctan2(self._eye_line[1], self._eye_line[0])))

    @property
    def turn(self) -> float:
        """How far the nose lies to the picture's right of the line from eyes to mouth, in eye distances."""
        eyes, mouth = self._eyes_and_mouth
        (x, y), (u, v) = mouth - eyes, self.points[2] - eyes
        return float((u * y - v * x) / np.hypot(x, y) / max(np.hypot(*self._eye_line), 1e-6))

    @property
    def box(self) -> np.ndarray:
        eyes, mouth = self._eyes_and_mouth
        side = FRAME * (np.hypot(*self._eye_line) + np.hypot(*(mouth - eyes))) / 2
        return np.array([*(0.6 * eyes + 0.4 * mouth - side / 2), side, side])

    def read(self) -> np.ndarray:
        return cv2.imread(str(self.path), cv2.IMREAD_GRAYSCALE)

    def crop(self, size: int = 36) -> np.ndarray:
        x, y, side, _ = self.box
        whole = cv2.getRectSubPix(self.read(), (round(side), round(side)), (x + side / 2 - 0.5, y + side / 2 - 0.5))
        return cv2.resize(whole, (size, size), interpolation=cv2.INTER_AREA)


def read_faces(data: Path, listing: str = "landmarks.txt") -> list[Face]:
    folder = data / "faces/mtfl"
    rows = [line.split() for line in (folder / listing).read_text().splitlines()]
    return [Face(folder / row[0], np.array(row[1:], float).reshape(2, 5).T) for row in rows]
