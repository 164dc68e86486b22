import os
import subprocess
import sys

import numba
import numpy as np

from haarkit.runtime import vectors as v


@numba.njit
def exercise(a, b, out):
    x, y = v.load(a, 1, 16), v.load(b, 0, 16)
    v.store(out[0], 0, (x + y) * 3 - (x ^ y))
    v.store(out[1], 0, v.where(x < y, x >> 2, 7))
    v.store(out[2], 0, v.running_sum(x))
    v.store(out[3], 0, v.permute(x, y & 15))
    v.store(out[4], 0, v.take(v.interleave(x, y), 3, 1, 16))
    v.store(out[5], 0, v.sqrt(v.convert(y & 1023, np.float64)) / 0.5)
    v.store(out[6], 0, v.take(v.reinterpret(x, np.uint16), 1, 2, 16))
    mask = v.bits(x >= y)
    return mask, v.count_bits(mask), v.lowest_bit(mask), v.lane(x, 5)


def test_each_operation_is_numpys():
    a, y = (
        np.random.default_rng(0).integers(-(2**31), 2**31, 17, np.int32),
        np.arange(-8, 8, dtype=np.int32) * 99_999_999,
    )
    x, out = a[1:], np.zeros((7, 16), np.int32)
    scalars = exercise(a, y, out)
    expected = [
        (x + y) * 3 - (x ^ y),
        np.where(x < y, x >> 2, 7),
        x.cumsum(dtype=np.int32),
        x[y & 15],
        np.column_stack([x, y]).ravel()[3:19],
        (np.sqrt(y & 1023) * 2).astype(int),
        x.view(np.uint16)[1::2],
    ]
    assert np.array_equal(out, expected)
    lanes = np.flatnonzero(x >= y)
    assert scalars == ((1 << lanes).sum(), len(lanes), lanes[0], x[5])


def test_the_bounds_checked_build_covers_vector_loads():
    program = (
        "import numba, numpy; from haarkit.runtime.vectors import *; numba.njit(lambda a: lane(load(a, 1, 8), "
        "0))(numpy.ones(8))"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}, capture_output=True, text=True
    )
    assert "IndexError" in run.stderr
