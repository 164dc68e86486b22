"""The one table: every feature, through Python and through the command, small and large, beside its peer.

    python tools/benchmark.py --data DATA [--opencv3 PREFIX] [GROUP...]

It needs OpenCV 4 and the [test] extra, on Linux. Both sides get one thread. Rows whose peer is one of OpenCV 3's
programs (conda-forge's libopencv=3.4.9) have it only with --opencv3.
"""

import logging
import os

# Before the libraries read them, and for every command too.
for variable in ("HAARKIT_NUM_THREADS", "OPENCV_FOR_THREADS_NUM", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ[variable] = "1"

from functools import partial, update_wrapper

from cases import detecting, files, learning
from scores import run
from timing import HEADER, row

GROUPS = [
    *(detecting.start, files.load, files.convert, files.datasets, files.samples),
    *(detecting.detect, detecting.group, detecting.measure, learning.train, learning.traincascade, learning.tables),
]


def print_rows(group, *folders) -> None:
    for case in group(*folders):
        print(row(case), flush=True)


if __name__ == "__main__":
    logging.disable()
    print(HEADER)
    run([update_wrapper(partial(print_rows, group), group) for group in GROUPS], __doc__, "opencv3")
