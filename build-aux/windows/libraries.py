"""Builds the libraries into the cache, each only when its source, recipe or a dependency changed.

A library is installed into a folder of its own and linked from there into the common prefix. That
tells whose each file is, and lets a new version take the old one's files away.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from places import CACHE, CCACHE_LINKS, CROSS_FILES, ENVIRONMENT, HERE, HOST, PREFIX, Failure, run
from recipes import Recipe
from sources import Source


@dataclass(frozen=True)
class Library:
    recipe: Recipe
    source: Source
    key: str  # a digest of all that it is built from

    @property
    def folder(self) -> Path:
        return CACHE / "libraries" / self.recipe.name

    @property
    def tree(self) -> Path:
        """The unpacked source, which is kept for its notices."""
        return self.folder / "source"

    def installed_files(self) -> dict[Path, Path]:
        """Gives the library's own copy of each file that it has in the prefix."""
        own = self.folder / "installed" / PREFIX.relative_to("/")
        return {PREFIX / file.relative_to(own): file for file in own.rglob("*") if file.is_file()}


def plan_libraries(recipes: list[Recipe], sources: dict[str, Source]) -> list[Library]:
    tools = run("dpkg-query", "--show", "gcc-mingw-w64-x86-64-win32", "mingw-w64-x86-64-dev")
    cross = [line for line in CROSS_FILES[1].read_text().splitlines() if not line.startswith("#")]
    libraries: dict[str, Library] = {}
    for recipe in recipes:
        source = sources[recipe.name]
        needs = [libraries[name].key for name in recipe.needs.split()]
        inputs = [str(PREFIX), tools, *cross, source.version, *recipe.script().split(), *needs]
        key = hashlib.sha256("\n".join(inputs).encode()).hexdigest()
        libraries[recipe.name] = Library(recipe, source, key)
    return list(libraries.values())


def remove(library: Library) -> None:
    for file in library.installed_files():
        file.unlink(missing_ok=True)
    shutil.rmtree(library.folder, ignore_errors=True)


def compile_library(library: Library) -> None:
    description = next(file for file in library.source.files if file.suffix == ".dsc")
    script = (
        f'dpkg-source --no-check --no-copy -x "$1" source; cd source\n{library.recipe.script()}'
    )
    environment = ENVIRONMENT | {
        "PKG_CONFIG_LIBDIR": f"{PREFIX}/lib/pkgconfig",
        "HOST": HOST,
        "HERE": str(HERE),
        "CACHE": str(CACHE),
        "PREFIX": str(PREFIX),
        "DESTDIR": str(library.folder / "installed"),
        "JOBS": str(os.cpu_count()),
        "VERSION": library.source.upstream_version,
    }
    library.folder.mkdir()
    with (library.folder / "log").open("w") as log:
        command = ["bash", "-eux", "-c", script, "bash", str(description)]
        if subprocess.call(command, cwd=library.folder, env=environment, stdout=log, stderr=log):
            raise Failure(f"{library.recipe.name} did not build. The reason is in {log.name}.")


def build_library(library: Library) -> None:
    stamp = library.folder / "key"
    # Several checkouts may share the cache.
    with open(f"{library.folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if stamp.exists() and stamp.read_text() == library.key:
            return
        print(f"Building {library.recipe.name} {library.source.version}", flush=True)
        remove(library)
        compile_library(library)
        for link, file in library.installed_files().items():
            link.parent.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.hardlink_to(file.resolve())
        stamp.write_text(library.key)


def prepare_cache() -> None:
    for folder in (PREFIX / "include", PREFIX / "lib", CACHE / "libraries", CCACHE_LINKS):
        folder.mkdir(parents=True, exist_ok=True)
    for compiler in ("gcc-win32", "g++-win32", "gcc-posix", "g++-posix"):
        link = CCACHE_LINKS / f"{HOST}-{compiler}"
        if not link.is_symlink():
            link.symlink_to("/usr/bin/ccache")
    # Meson sets a build up again when this file is touched.
    constants = f"[constants]\nprefix = '{PREFIX}'\n"
    if not CROSS_FILES[0].exists() or CROSS_FILES[0].read_text() != constants:
        CROSS_FILES[0].write_text(constants)


def build_libraries(libraries: list[Library]) -> None:
    prepare_cache()
    for library in libraries:
        build_library(library)
