"""Finding objects: the pyramid, the scan and the grouping, each with cv2's results."""

from haarkit.detection.detector import Detector
from haarkit.detection.grouping import group
from haarkit.detection.results import Detections, Trace

__all__ = ["Detections", "Detector", "Trace", "group"]
