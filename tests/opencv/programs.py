"""A face model that is there under every OpenCV, and a way to run Python as a user would."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from skimage.data import lbp_frontal_face_cascade_filename

# scikit-image's copy of OpenCV's LBP face cascade, less the typing mistake for which cv2 refuses it.
MODEL = str(Path(tempfile.mkdtemp(), "lbp_face.xml"))
Path(MODEL).write_text(Path(lbp_frontal_face_cascade_filename()).read_text().replace("featuhre", "feature"))
atexit.register(shutil.rmtree, Path(MODEL).parent, ignore_errors=True)
FACE = [[171, 64, 104, 104]]  # what cv2 4.14 finds with it in the astronaut photo


def python(*arguments, cwd=None, **variables):
    command, environment = (
        [sys.executable, *map(str, arguments)],
        os.environ | {k: str(v) for k, v in variables.items()},
    )
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=environment)


def haarkit_run(*arguments, **keywords):
    return python("-m", "haarkit", "run", *arguments, **keywords)
