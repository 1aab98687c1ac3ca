"""What the tests in this folder share: TAP, Wine's drive, and the parts of make-windows."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "build-aux/windows"))

n_checks = 0


def check(name, actual, expected):
    global n_checks
    n_checks += 1
    print(f"{'ok' if actual == expected else 'not ok'} {n_checks} - {name}", flush=True)
    if actual != expected:
        print(f"# Expected {expected!r:.1000}\n# but got {actual!r:.1000}", flush=True)


def finish():
    print(f"1..{n_checks}")


def drive():
    return Path(os.environ["WINEPREFIX"], "drive_c")


def wine(*command, cwd=None):
    return subprocess.run(["wine", *command], cwd=cwd, stdout=subprocess.PIPE, timeout=600)
