"""Time training: the reference jobs beside opencv_traincascade, each kind of model, threads, and ten times the data.

    python tools/bench_training.py --data DATA [--opencv3 PREFIX] [reference] [kinds] [scaling]

With OpenCV 3's programs (conda-forge's libopencv=3.4.9) the reference jobs take about an hour.
"""

import sys
from pathlib import Path

from reference_jobs import JOBS, prepare
from scores import mit_cmu, run, uiuc
from timing import seconds, usage

import haarkit

HAARKIT = [sys.executable, "-m", "haarkit"]


def score(job: str, model: Path, data: Path) -> str:
    return uiuc(model, data) if job == "cars" else mit_cmu(model, data)


def reference(data: Path, folder: Path, opencv3: Path | None) -> None:
    print("| Job | Trainer | CPU time | Memory | Result |\n|---|---|--:|--:|---|")
    for job in JOBS:
        flags, programs = prepare(job, data, folder / job), {"haarkit": [*HAARKIT, "traincascade"]}
        usage([*programs["haarkit"], "-data", folder / "warm", *flags, "-numStages", 1])
        if opencv3:
            programs["opencv_traincascade"] = [opencv3 / "bin/opencv_traincascade"]
        for name, program in programs.items():
            (output := folder / job / name).mkdir(exist_ok=True)
            used, result = usage([*program, "-data", output, *flags]), score(job, output / "cascade.xml", data)
            print(f"| {job} | {name} | {used.cpu:,.1f} s | {used.megabytes:,.0f} MB | {result} |", flush=True)


def kinds(data: Path, folder: Path, _: object) -> None:
    print("| 50 trees on 550 cars | Command | Python |\n|---|--:|--:|")
    cars, scenes = data / "uiuc-cars/train/cars", data / "backgrounds/scenes"
    rules = [{"boost": rule} for rule in ("gentle", "real", "discrete", "logit")]
    for options in [*rules, *({"features": kind} for kind in ("lbp", "acf", "icf"))]:
        haarkit.train(cars, scenes, max_trees=1, effort=0.01, **options)
        flags = [word for name, value in options.items() for word in (f"--{name}", value)]
        command = usage(
            [*HAARKIT, "train", cars, "--backgrounds", scenes, "--max-trees", 50, *flags, "-o", folder / "m.haarkit"]
        )
        python = seconds(lambda options=options: haarkit.train(cars, scenes, max_trees=50, **options))
        print(f"| {flags[1]} | {command.wall:.1f} s | {python:.1f} s |", flush=True)


def scaling(data: Path, folder: Path, _: object) -> None:
    print("| 200 trees on Caltech's faces | Wall time | Memory |\n|---|--:|--:|")
    photos, faces = sorted((data / "backgrounds/photos").iterdir()), data / "faces/caltech"
    (folder / "few.txt").write_text("".join(f"{path.resolve()}\n" for path in photos[::10]))
    (folder / "all.txt").write_text("".join(f"{path.resolve()}\n" for path in photos))
    runs = {
        "One thread": ["all.txt", "--threads", 1],
        "Two threads": ["all.txt", "--threads", 2],
        "A tenth of the backgrounds": ["few.txt"],
        "A tenth of the samples": ["all.txt", "--effort", 0.1],
    }
    for name, (backgrounds, *flags) in runs.items():
        used = usage(
            [
                *HAARKIT,
                "train",
                faces,
                "--backgrounds",
                folder / backgrounds,
                "--max-trees",
                200,
                *flags,
                "-o",
                folder / "m.xml",
            ]
        )
        print(f"| {name} | {used.wall:.1f} s | {used.megabytes:,.0f} MB |", flush=True)
    for size, flags in {"80x40": ["--tilted"], "92x112": []}.items():
        used = usage(
            [
                *HAARKIT,
                "train",
                faces,
                "--backgrounds",
                folder / "few.txt",
                "--max-trees",
                25,
                "--window",
                size,
                *flags,
                "-o",
                folder / "m.xml",
            ]
        )
        print(f"| 25 trees, {' '.join([size, *flags])} | {used.wall:.1f} s | {used.megabytes:,.0f} MB |", flush=True)


if __name__ == "__main__":
    run([reference, kinds, scaling], __doc__, "opencv3")
