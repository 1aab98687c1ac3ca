"""Builds Carom itself against the libraries in the cache."""

import json
import shutil

from places import BUILD, CROSS_FILES, ROOT, STAGE, run


def install_program() -> str:
    """Fills the stage, and returns Carom's version."""
    print("Building Carom", flush=True)
    # Meson remembers what it found, and the libraries may have changed. ccache keeps this quick.
    for folder in (BUILD, STAGE):
        shutil.rmtree(folder, ignore_errors=True)
    cross_files = [f"--cross-file={file}" for file in CROSS_FILES]
    run("meson", "setup", BUILD, ROOT, *cross_files, "--prefix=/", "-Ddebug=false", "-Dtests=false")
    run("ninja", "-C", BUILD, "--quiet")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", STAGE)
    return str(json.loads(run("meson", "introspect", "--projectinfo", BUILD))["version"])
