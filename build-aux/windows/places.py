"""Where the parts of the build for Windows are, how it runs a tool and how it stops."""

import os
import subprocess
from pathlib import Path

APP_ID = "app.carom.Carom"
HOST = "x86_64-w64-mingw32"

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
OUTPUT = ROOT / "_build-windows"
BUILD = OUTPUT / "program"
STAGE = OUTPUT / "stage"  # what "meson install" gives
BUNDLE = OUTPUT / "Carom"  # what each package holds
ICON = BUILD / "data/windows/carom.ico"

CACHE = Path(os.environ.get("CAROM_WINDOWS_CACHE") or OUTPUT / "cache").resolve()
PREFIX = CACHE / "prefix"
CROSS_FILES = (CACHE / "prefix.ini", HERE / "cross.ini")
CCACHE_LINKS = CACHE / "ccache"

ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name.startswith(("HOME", "CCACHE_"))},
    "PATH": f"{CCACHE_LINKS}:/usr/bin:/bin",
    "LANG": "C.UTF-8",
}


class Failure(Exception):
    """A reason to stop, as a sentence for whoever runs the build."""


def run(*command: str | Path, cwd: Path | None = None, given: str = "") -> str:
    """Runs a tool and returns its output. The caller's CFLAGS and the like do not reach it."""
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, input=given, capture_output=True, encoding="utf-8"
    )
    if done.returncode != 0:
        raise Failure(f"{done.stdout}{done.stderr}This failed: {' '.join(map(str, command))}")
    return done.stdout
