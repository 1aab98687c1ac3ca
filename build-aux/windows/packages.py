"""Packs the bundle as a setup program, an MSI and a zip, and the sources beside them."""

import gettext
import os
import tarfile
import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from libraries import Library
from places import APP_ID, BUNDLE, HERE, ICON, OUTPUT, ROOT, Failure, run

SIZE_LIMIT = 25_000_000
NSIS_LANGUAGES = {"en": "ENGLISH", "de": "GERMAN", "es": "SPANISH"}


@dataclass(frozen=True)
class Edition:
    version: str
    is_for_testing: bool

    @property
    def title(self) -> str:
        return "Carom (for testing only)" if self.is_for_testing else "Carom"

    def file_name(self, ending: str) -> str:
        return f"Carom-{self.version}{'-for-testing' if self.is_for_testing else ''}{ending}"


@dataclass(frozen=True)
class FileType:
    extension: str
    identifier: str  # its ProgID in the registry
    description: str


def read_file_types() -> list[FileType]:
    """Windows is told of the same types as a Linux desktop."""
    types = []
    for mime in ElementTree.parse(ROOT / f"data/desktop/{APP_ID}.mime.xml.in").getroot():
        identifier = "Carom." + mime.attrib["type"].rpartition("-")[2].title()
        for glob in mime.iterfind("{*}glob"):
            extension = glob.attrib["pattern"].removeprefix("*")
            types.append(FileType(extension, identifier, mime.findtext("{*}comment", "")))
    return types


def list_files(folder: Path) -> list[Path]:
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


def nsis_macro(name: str, lines: list[str]) -> str:
    return "\n".join([f"!macro {name}", *lines, "!macroend\n"])


def list_for_nsis(bundle: Path) -> str:
    """Writes the macros that carom.nsi describes."""
    files = [PureWindowsPath(file) for file in list_files(bundle)]
    folders = sorted({folder for file in files for folder in file.parents[:-1]}, reverse=True)
    removals = [f'Delete "$INSTDIR\\{file}"' for file in files]
    removals += [f'RMDir "$INSTDIR\\{folder}"' for folder in folders]

    types = read_file_types()
    actions = [f"!insertmacro ${{ACTION}} {each.extension} {each.identifier}" for each in types]
    names = []
    for code, language in NSIS_LANGUAGES.items():
        catalogue = gettext.translation("carom", bundle / "share/locale", [code], fallback=True)
        for each in types:
            name = catalogue.gettext(each.description)
            names.append(f'LangString {each.identifier} ${{LANG_{language}}} "{name}"')
    return (
        nsis_macro("DeleteFiles", removals)
        + nsis_macro("ForEachFileType ACTION", actions)
        + nsis_macro("NameFileTypes", names)
    )


def make_setup(bundle: Path, edition: Edition, package: Path) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".nsh") as lists:
        print(list_for_nsis(bundle), file=lists, flush=True)
        values = {
            "TITLE": edition.title,
            "VERSION": edition.version,
            "FOUR_NUMBERS": ".".join([*edition.version.split("."), "0", "0"][:4]),
            "KILOBYTES": sum((bundle / file).stat().st_size for file in list_files(bundle)) // 1024,
            "BUNDLE": bundle,
            "ICON": ICON,
            "LISTS": lists.name,
            "PACKAGE": package,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "carom.nsi")


def list_types_for_wix() -> str:
    template = (HERE / "file-type.xml").read_text("utf-8")
    types = [
        {name: escape(value) for name, value in vars(each).items()} for each in read_file_types()
    ]
    return (
        '<Wix xmlns="http://schemas.microsoft.com/wix/2006/wi"><Fragment>'
        f'<DirectoryRef Id="INSTALLDIR">{"".join(map(template.format_map, types))}</DirectoryRef>'
        '<ComponentGroup Id="FileTypes">'
        + "".join(map('<ComponentRef Id="{identifier}"/>'.format_map, types))
        + "</ComponentGroup></Fragment></Wix>"
    )


def list_files_for_wix(bundle: Path) -> str:
    options = ["--prefix=./", "--directory-ref=INSTALLDIR", "--component-group=Files", "--win64"]
    names = "".join(f"./{file}\n" for file in list_files(bundle))
    return run("wixl-heat", *options, "--var=var.Bundle", given=names, cwd=bundle)


def make_msi(bundle: Path, edition: Edition, package: Path) -> None:
    values = {
        "Title": edition.title,
        "Version": edition.version,
        "Win64": "yes",
        # wixl takes relative paths only.
        "Bundle": ".",
        "Icon": os.path.relpath(ICON, bundle),
    }
    defines = [f"--define={name}={value}" for name, value in values.items()]
    with tempfile.TemporaryDirectory() as folder:
        files, types = Path(folder, "files.wxs"), Path(folder, "types.wxs")
        files.write_text(list_files_for_wix(bundle), "utf-8")
        types.write_text(list_types_for_wix(), "utf-8")
        sources = (HERE / "carom.wxs", files, types)
        run("wixl", "--arch=x64", *defines, "--output", package, *sources, cwd=bundle)


def make_zip(bundle: Path, edition: Edition, package: Path) -> None:
    with zipfile.ZipFile(package, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for file in list_files(bundle):
            archive.write(bundle / file, "Carom" / file)
        # There is no Start menu entry, and the program is hard to find among its DLLs.
        archive.writestr("Carom/Carom.cmd", '@start "" "%~dp0bin\\carom.exe" %*\r\n')


def pack_sources(libraries: list[Library], package: Path) -> None:
    with tarfile.open(package, "w") as archive:
        for library in libraries:
            for file in library.source.files:
                archive.add(file, f"{package.stem}/{file.name}")
        archive.add(HERE, f"{package.stem}/build-scripts")


def check_size(package: Path) -> None:
    size = package.stat().st_size
    if size >= SIZE_LIMIT:
        package.unlink()
        raise Failure(f"{package.name} has {size:,} bytes, and must be under {SIZE_LIMIT:,}.")


def make_packages(edition: Edition, libraries: list[Library]) -> list[Path]:
    packages = []
    for ending, make in {"-setup.exe": make_setup, ".msi": make_msi, ".zip": make_zip}.items():
        package = OUTPUT / edition.file_name(ending)
        make(BUNDLE, edition, package)
        check_size(package)
        packages.append(package)
    sources = OUTPUT / edition.file_name("-sources.tar")
    pack_sources(libraries, sources)
    return [*packages, sources]
