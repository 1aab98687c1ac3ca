"""Gathers the folder that every package holds: Carom, and what it loads as it runs."""

import re
import shutil
from pathlib import Path

from icons import draw_icons
from libraries import Library
from places import BUNDLE, HERE, HOST, PREFIX, ROOT, STAGE, Failure, run

LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()

# GLib starts other programs through these.
HELPERS = ("gspawn-win64-helper.exe", "gspawn-win64-helper-console.exe")
LIBRARY_DOMAINS = ("gdk-pixbuf", "glib20", "gtk40", "gtksourceview-5", "libadwaita")
LIBRARY_DATA = (
    "gtksourceview-5/language-specs/def.lang",
    "gtksourceview-5/language-specs/language2.rng",
    "gtksourceview-5/language-specs/lua.lang",
    "gtksourceview-5/styles/Adwaita.xml",
    "gtksourceview-5/styles/Adwaita-dark.xml",
)
FONTS = (
    "opentype/cantarell/Cantarell-Light.otf",
    "opentype/cantarell/Cantarell-Regular.otf",
    "opentype/cantarell/Cantarell-Bold.otf",
    "opentype/cantarell/Cantarell-ExtraBold.otf",
    "truetype/dejavu/DejaVuSans.ttf",
    "truetype/dejavu/DejaVuSans-Bold.ttf",
    "truetype/dejavu/DejaVuSansMono.ttf",
    "truetype/dejavu/DejaVuSansMono-Bold.ttf",
)


def copy(file: Path, place: str) -> None:
    (BUNDLE / place).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, BUNDLE / place)


def is_part_of_windows(dll: str) -> bool:
    return Path(f"/usr/{HOST}/lib/lib{Path(dll).stem.lower()}.a").exists()


def add_binary(file: Path, dlls: dict[str, Path]) -> None:
    """Adds the DLLs that it imports too, which must be among those whose notices are known."""
    target = BUNDLE / "bin" / file.name
    if target.exists():
        return
    run(f"{HOST}-strip", "-o", target, file)
    for name in re.findall(r"DLL Name: (\S+)", run(f"{HOST}-objdump", "-p", target)):
        if name in dlls:
            add_binary(dlls[name], dlls)
        elif not is_part_of_windows(name):
            raise Failure(f"{file.name} needs {name}, which no recipe in libraries.toml builds.")


def add_programs(libraries: list[Library]) -> None:
    files = [file for library in libraries for file in library.installed_files()]
    dlls = {file.name: file for file in files if file.suffix == ".dll"}
    (BUNDLE / "bin").mkdir(parents=True)
    for program in [*STAGE.glob("bin/*.exe"), *(PREFIX / "bin" / name for name in HELPERS)]:
        add_binary(program, dlls)


def add_catalogues() -> None:
    shutil.copytree(STAGE / "share/locale", BUNDLE / "share/locale")
    for language in LANGUAGES:
        for domain in LIBRARY_DOMAINS:
            place = f"share/locale/{language}/LC_MESSAGES/{domain}.mo"
            copy(PREFIX / place, place)


def add_schemas() -> None:
    """The sources stay beside the compiled file, so that a school can compile its overrides in."""
    place = "share/glib-2.0/schemas"
    for schema in [*PREFIX.glob(f"{place}/org.gtk.gtk4.Settings.*"), *STAGE.glob(f"{place}/*.xml")]:
        copy(schema, f"{place}/{schema.name}")
    run("glib-compile-schemas", "--strict", BUNDLE / place)


def add_fonts() -> None:
    copy(HERE / "fonts.conf", "bin/fonts/fonts.conf")
    for font in map(Path("/usr/share/fonts").joinpath, FONTS):
        copy(font, f"share/fonts/{font.name}")


def make_bundle(libraries: list[Library]) -> None:
    shutil.rmtree(BUNDLE, ignore_errors=True)
    add_programs(libraries)
    add_catalogues()
    add_schemas()
    add_fonts()
    for name in LIBRARY_DATA:
        copy(PREFIX / "share" / name, f"share/{name}")
    if (STAGE / "share/carom").exists():
        shutil.copytree(STAGE / "share/carom", BUNDLE / "share/carom")
    draw_icons(next(each.tree for each in libraries if each.recipe.name == "libadwaita-1"))
