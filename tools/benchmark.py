"""Every speed benchmark in turn: each feature, through the command and through Python, beside its peer.

python tools/benchmark.py --data DATA [--lbp FOLDER] [--opencv3 PREFIX]
"""

import argparse
import subprocess
import sys
from pathlib import Path

# Each script, and the options that it takes.
SCRIPTS = {
    "detection": ("data", "lbp"),
    "plugin": (),
    "training": ("data", "opencv3"),
    "formats": ("data",),
    "datasets": ("data", "opencv3"),
    "evaluation": ("data",),
    "boosting": (),
}

parser = argparse.ArgumentParser(description=__doc__)
for option in ("data", "lbp", "opencv3"):
    parser.add_argument(f"--{option}", required=option == "data")
given = vars(parser.parse_args())
for name, options in SCRIPTS.items():
    print(f"\n## {name.capitalize()}\n", flush=True)
    flags = [f"--{option}={given[option]}" for option in options if given[option]]
    subprocess.run([sys.executable, Path(__file__).with_name(f"bench_{name}.py"), *flags], check=True)
