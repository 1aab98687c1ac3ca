"""Draws the icons as PNG, since the library that reads SVG is not built for Windows."""

import re
import shutil
from pathlib import Path

from places import APP_ID, BUNDLE, OUTPUT, ROOT, Failure, run

THEME = BUNDLE / "share/icons/hicolor"
DRAWN = OUTPUT / "icons"
SYMBOLIC_SIZES = (16, 32, 64)
APP_SIZES = (16, 24, 32, 48, 128, 256)


def find_drawings(*folders: Path) -> dict[str, Path]:
    return {
        file.stem: file for folder in folders for file in sorted(folder.rglob("*-symbolic.svg"))
    }


def find_mentions() -> set[str]:
    code = [file for folder in ("app", "ui") for file in (ROOT / folder).rglob("*")]
    texts = [file.read_text("utf-8") for file in code if file.suffix in (".c", ".ui", ".css")]
    return set(re.findall(r"[a-z0-9-]+-symbolic", "\n".join(texts)))


def choose_symbolic_icons(libadwaita: Path) -> list[Path]:
    """Gives those that Carom names, and those that libadwaita has built in as SVG only."""
    built_in = find_drawings(libadwaita / "src/icons")
    drawings = built_in | find_drawings(Path("/usr/share/icons/Adwaita"), ROOT / "ui/icons")
    names = find_mentions() | built_in.keys()
    if missing := names - drawings.keys():
        raise Failure(f"These icons have no drawing: {', '.join(sorted(missing))}.")
    return [drawings[name] for name in sorted(names)]


def draw_symbolic_icon(drawing: Path, size: int) -> None:
    place = f"{size}x{size}/actions/{drawing.stem}.symbolic.png"
    picture = DRAWN / place
    if not picture.exists() or picture.stat().st_mtime < drawing.stat().st_ctime:
        picture.parent.mkdir(parents=True, exist_ok=True)
        run("gtk4-encode-symbolic-svg", "--output", picture.parent, drawing, f"{size}x{size}")
    (THEME / place).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(picture, THEME / place)


def draw_app_icon(size: int) -> None:
    picture = THEME / f"{size}x{size}/apps/{APP_ID}.png"
    picture.parent.mkdir(parents=True)
    run("rsvg-convert", f"--width={size}", "--output", picture, ROOT / f"data/icons/{APP_ID}.svg")


def write_index() -> None:
    sizes = {
        str(path.relative_to(THEME)): path.parent.name.split("x")[0] for path in THEME.glob("*/*")
    }
    head = f"[Icon Theme]\nName=Hicolor\nHidden=true\nDirectories={','.join(sorted(sizes))}\n"
    groups = [
        f"\n[{folder}]\nSize={size}\nType=Threshold\n" for folder, size in sorted(sizes.items())
    ]
    (THEME / "index.theme").write_text(head + "".join(groups))


def draw_icons(libadwaita: Path) -> None:
    """Fills the bundle's theme, given libadwaita's source."""
    for drawing in choose_symbolic_icons(libadwaita):
        for size in SYMBOLIC_SIZES:
            draw_symbolic_icon(drawing, size)
    for size in APP_SIZES:
        draw_app_icon(size)
    write_index()
