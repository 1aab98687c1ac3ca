"""Writes NOTICES.txt and copies the licences of everything in the bundle."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from libraries import Library
from packages import Edition
from places import HERE, ROOT, run

# What comes from the system's installed packages, and is not built here.
PACKAGES = {
    "adwaita-icon-theme": "CC-BY-SA-3.0 (the GNOME Project's icons, drawn as PNG)",
    "fonts-cantarell": "OFL-1.1",
    "fonts-dejavu-core": "Bitstream-Vera",
    "gcc-mingw-w64-base": "GPL-3.0-or-later WITH GCC-exception-3.1 (linked in)",
    "mingw-w64-common": "ZPL-2.1 AND MIT AND BSD-3-Clause (linked in)",
    "nsis-common": "Zlib AND CPL-1.0 WITH LZMA-exception (the setup program)",
}
UPSTREAM_NOTICE = re.compile(r"COPYING|COPYRIGHT|LICEN[CS]E|README\.ijg", re.IGNORECASE)
COMMON_LICENCES = Path("/usr/share/common-licenses")


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licence: str
    notices: list[Path]  # first Debian's, which covers every file of the source


def describe_library(library: Library) -> Part:
    upstream = [file for file in library.tree.iterdir() if UPSTREAM_NOTICE.match(file.name)]
    notices = [library.tree / "debian/copyright", *sorted(filter(Path.is_file, upstream))]
    return Part(library.recipe.name, library.source.version, library.recipe.licence, notices)


def describe_package(name: str) -> Part:
    version = run("dpkg-query", "--show", "--showformat=${Version}", name)
    return Part(name, version, PACKAGES[name], [Path(f"/usr/share/doc/{name}/copyright")])


def copy_notices(part: Part, folder: Path) -> None:
    (folder / part.name).mkdir(parents=True)
    debian, *upstream = part.notices
    shutil.copyfile(debian, folder / part.name / "debian-copyright.txt")
    for notice in upstream:
        shutil.copyfile(notice, folder / part.name / f"{notice.name.removesuffix('.txt')}.txt")


def warn(libraries: list[Library]) -> str:
    lacking = [
        f"It lacks the security patches of {library.source.name} {library.source.newest}.\n"
        for library in libraries
        if not library.source.is_patched
    ]
    return "\nTHIS BUILD IS FOR TESTING ONLY. Its libraries may lack security patches.\n" + "".join(
        lacking
    )


def write_notices(bundle: Path, edition: Edition, libraries: list[Library]) -> None:
    parts = [*map(describe_library, libraries), *map(describe_package, PACKAGES)]
    for part in parts:
        copy_notices(part, bundle / "share/licenses")
    shutil.copytree(COMMON_LICENCES, bundle / "share/licenses/common")

    recipes = [library.recipe for library in libraries]
    text = (HERE / "notices.txt").read_text("utf-8")
    text = text.format(
        title=edition.title,
        version=edition.version,
        warning=warn(libraries) if edition.is_for_testing else "",
        licence=(ROOT / "LICENSE").read_text("utf-8"),
        sources=edition.file_name("-sources.tar"),
        parts="\n".join(sorted(f"{part.name} {part.version}: {part.licence}" for part in parts)),
        changes="\n".join(f"{each.name}: {each.change}" for each in recipes if each.change),
        credits="\n".join(each.credit for each in recipes if each.credit),
    )
    (bundle / "NOTICES.txt").write_text(text, "utf-8", newline="\r\n")
