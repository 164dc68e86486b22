"""What only a whole `haarkit` process shows."""

import cv2

from tests.opencv.programs import MODEL, haarkit_run, python


def test_a_users_program_keeps_its_linear_algebra_threads(tmp_path, monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    (tmp_path / "program.py").write_text("import os; print(os.environ.get('OPENBLAS_NUM_THREADS'))")
    assert haarkit_run(tmp_path / "program.py").stdout == "None\n"


def test_cached_kernels_load_without_scipys_linear_algebra(tmp_path, astronaut):
    cv2.imwrite(str(photo := tmp_path / "photo.png"), astronaut)
    command = "-X", "importtime", "-m", "haarkit", "detect", MODEL, photo
    first, second = python(*command), python(*command)
    assert second.returncode == 0 and second.stdout == first.stdout != ""
    assert "numba" in second.stderr and "scipy.linalg" not in second.stderr
