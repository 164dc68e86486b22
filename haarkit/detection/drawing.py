"""Boxes and scores drawn on an image."""

from typing import Any

import numpy as np

from haarkit.detection.results import Detections
from haarkit.runtime.images import as_colour

_GREEN, _BLACK = (80, 230, 60), (0, 0, 0)


def draw(image: Any, detections: Detections) -> np.ndarray:
    """A BGR copy of the image with each box outlined, and its score on a tab where the box is wide enough."""
    import cv2

    canvas = as_colour(image).copy()
    line = max(1, round(max(canvas.shape[:2]) / 400))
    font, size, weight = cv2.FONT_HERSHEY_SIMPLEX, 0.2 * line + 0.2, (line + 1) // 2
    for index in np.argsort(detections.scores, kind="stable"):  # the best ends up on top
        x, y, w, h = detections.boxes[index].tolist()
        cv2.rectangle(canvas, (x, y), (x + w - 1, y + h - 1), _GREEN, line)
        if detections.angles is not None and detections.angles.any():  # a tick towards the object's top
            angle, centre = np.radians(detections.angles[index]), np.array([x + w / 2, y + h / 2])
            ends = (centre + reach * min(w, h) * np.array([np.sin(angle), -np.cos(angle)]) for reach in (0.3, 0.6))
            cv2.line(canvas, *(end.round().astype(int).tolist() for end in ends), _GREEN, 2 * line)
        label = f"{detections.scores[index]:.1f}"
        (text_width, text_height), _ = cv2.getTextSize(label, font, size, weight)
        tab_width, tab_height = text_width + 4 * line, text_height + 4 * line
        if tab_width <= 1.5 * w:
            top = y - tab_height if y >= tab_height else y
            cv2.rectangle(canvas, (x - line // 2, top), (x + tab_width, top + tab_height), _GREEN, cv2.FILLED)
            cv2.putText(
                canvas, label, (x + 2 * line, top + tab_height - 2 * line), font, size, _BLACK, weight, cv2.LINE_AA
            )
    return canvas
