"""Starting a Python program so that it, and every Python that it starts, gets the plugin."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

_STARTUP = str(Path(__file__).with_name("startup"))


def become_python(arguments: Sequence[str], replace: bool = False) -> NoReturn:
    """Turn this process into `python ARGUMENTS`, so that signals, streams and the exit code are the program's own."""
    environment = dict(os.environ)
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [_STARTUP, environment.get("PYTHONPATH")]))
    if replace:
        environment["HAARKIT_REPLACE"] = "1"
    command = [sys.executable, *arguments]
    if os.name == "nt":  # where exec returns to the shell at once
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command, env=environment))
    os.execve(sys.executable, command, environment)
