"""cv2.error, as the drop-in class raises it."""

import cv2


class UnreadableCascade(cv2.error, SystemError):
    """cv2's constructor turns its error into a SystemError by accident, so programs catch either."""


def error(message: str, kind: type = cv2.error) -> Exception:
    """An error with the attributes that handlers print. cv2 keeps those of its last error on the class."""
    raised = kind(message)
    code = cv2.Error.StsAssert if message.startswith("(-215") else cv2.Error.StsBadArg
    vars(raised).update(msg=message, err=message, code=code, func="", file="", line=0)
    return raised
