import platform
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from haarkit import Detector, load, save
from haarkit.detection import group
from tests.formats.samples import box_set, is_her_face, random_cascade

pytestmark = pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
GCC = ["gcc", "-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic"]
INTEGER = "-DHAARKIT_INTEGER"


@pytest.fixture
def build(tmp_path):
    def compiled(cascade, *flags):
        save(cascade, tmp_path / "face.h")
        program, main = tmp_path / f"run{len(flags)}", Path(__file__).with_name("run_header.c")
        sanitizers = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
        subprocess.run([*GCC, *sanitizers, *flags, "-I", tmp_path, main, "-o", program], check=True)

        def run(image, percent=110, min_size=0, max_size=0, min_neighbors=0):
            words = map(str, [program, *image.shape[::-1], percent, min_size, max_size, min_neighbors])
            output = subprocess.run(list(words), input=image.tobytes(), stdout=subprocess.PIPE, check=True).stdout
            return np.array(output.split()[1:], int).reshape(-1, 6)

        return run

    return compiled


def assert_same_windows(build, cascade, cases, min_size=0):
    detector, exact, integer = Detector(cascade), build(cascade), build(cascade, INTEGER)
    total = differing = 0
    for image, percent in cases:
        expected, found = detector.scan(image, percent / 100, (min_size, 0)), exact(image, percent, min_size)
        assert np.array_equal(found[:, :4], expected.boxes)
        assert found[:, 4] == pytest.approx(expected.scores * 1024, abs=1)
        total += len(expected)
        differing += len(box_set(integer(image, percent, min_size)) ^ box_set(expected.boxes))
    assert differing < 0.01 * total
    return exact, integer


@pytest.mark.parametrize(
    "traits",
    [
        {"soft": True, "window": (25, 15)},
        {"tilted": True, "nodes": 3, "whole": True},
        {"parents": [-1, 0, 0, 1, 2], "soft": True, "tilted": True},
        {"kind": "lbp", "nodes": 2},
    ],
    ids=str,
)
def test_raw_windows_equal_haarkits(build, astronaut, traits):
    cases = [(astronaut[40:131, 100:205], 110), (astronaut[200:241, :333], 130), (astronaut[:64, 300:364], 200)]
    assert_same_windows(build, random_cascade(**traits), [*cases, (astronaut[:9, :40], 110)])


@pytest.mark.parametrize("source", ["stock", "demo_model"])
def test_finds_the_astronaut(build, request, source, astronaut):
    path = request.getfixturevalue(source)
    cascade = load(path / "haarcascade_frontalface_default.xml" if source == "stock" else path)
    for run in assert_same_windows(build, cascade, [(astronaut, 110)], min_size=60):
        assert any(map(is_her_face, run(astronaut, min_size=60, min_neighbors=3)))


def test_size_limits_and_grouping_equal_haarkits(build, astronaut):
    cascade, image = random_cascade(seed=3, window=(16, 16)), astronaut[60:200, 150:300]
    run, windows = build(cascade), Detector(cascade).scan(image, 1.25, (19, 19), (70, 70))
    for min_neighbors in 1, 3:
        found, expected = run(image, 125, 19, 70, min_neighbors), group(windows, min_neighbors)
        assert len(expected) > 3
        assert sorted(found[:, [0, 1, 2, 3, 5]].tolist()) == sorted(np.c_[expected.boxes, expected.neighbors].tolist())


@pytest.mark.skipif(platform.system() != "Linux", reason="reads an ELF object")
@pytest.mark.parametrize("flags", [[], [INTEGER, "-mgeneral-regs-only"]], ids=["float", "no floating point"])
def test_needs_no_library_and_states_its_flash_size(tmp_path, flags):
    (header,) = save(random_cascade(tilted=True, nodes=2), tmp_path / "face.h")
    (tmp_path / "use.c").write_text('#include "face.h"\nvoid (*const used[])() = {face_scan, face_group};\n')
    subprocess.run(
        [*GCC[:2], *flags, "-ffreestanding", "-fno-stack-protector", "-c", "use.c"], cwd=tmp_path, check=True
    )
    symbols = subprocess.run(["nm", "-S", "use.o"], cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert " U " not in symbols
    size = sum(int(size, 16) for size in re.findall(r"(\w+) r face_", symbols))
    assert size == int(re.findall(r"#define FACE_FLASH_BYTES (\d+)", header.read_text())[0 if flags else 1])


def test_names_and_notices_cannot_break_out_and_headers_can_be_mixed(tmp_path):
    notice = "\n".join(
        f"{end}#error out" for end in ["*/\n", "*\\\n/\n", "*??/\n/\n", "/*/\n", "*\\ \r/\r", "\0\u202e"]
    )
    (hostile,) = save(replace(random_cascade(), notice=notice), tmp_path / '9 * "\n#error.h')
    hostile.rename(tmp_path / "first.h")
    save(random_cascade("lbp"), tmp_path / "second.h")
    (tmp_path / "use.c").write_text('#include "first.h"\n#include "second.h"\ncascade_9_error_box a;\nsecond_box b;\n')
    assert subprocess.run([*GCC, "-c", "use.c"], cwd=tmp_path).returncode == 0
