"""Reads libraries.toml, and turns each of its recipes into a shell script."""

import tomllib
from dataclasses import dataclass
from typing import Literal

from places import HERE


@dataclass(frozen=True)
class Recipe:
    """How one library is built. Lists are words with spaces between, which bash expands."""

    name: str
    licence: str  # the one that Carom takes it under, as SPDX writes it
    system: Literal["meson", "cmake", "autotools", "compiler"]
    credit: str = ""  # a sentence that the licence asks for
    suite: str = "bookworm"  # the release of Debian that it comes from
    needs: str = ""
    folder: str = "."  # where in the source the build starts
    prepare: str = ""  # a command to run there first
    change: str = ""  # what that command alters in the library, for the notices
    options: str = ""
    parts: str = "."  # for autotools: the folders to make
    # For the bare compiler: the sources make libDLL.dll, which pkg-config knows as the module.
    dll: str = ""
    sources: str = ""
    headers: str = ""
    module: str = ""

    def script(self) -> str:
        """Installs into $DESTDIR$PREFIX, given those, $HOST, $HERE, $CACHE, $JOBS and $VERSION."""
        steps = SYSTEMS[self.system].format_map(vars(self))
        return f"cd {self.folder}\n{self.prepare}\n{steps}"


SYSTEMS = {
    "meson": """
meson setup _build --cross-file "$CACHE/prefix.ini" --cross-file "$HERE/cross.ini" \
  --prefix "$PREFIX" --libdir lib --wrap-mode nodownload -Ddebug=false -Doptimization=2 {options}
ninja -C _build -j "$JOBS"
meson install -C _build --no-rebuild
""",
    "cmake": """
cmake -G Ninja -B _build -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
  -DCMAKE_C_COMPILER=$HOST-gcc-win32 -DCMAKE_CXX_COMPILER=$HOST-g++-win32 \
  -DCMAKE_RC_COMPILER=$HOST-windres -DCMAKE_FIND_ROOT_PATH="$PREFIX;/usr/$HOST" \
  -DCMAKE_FIND_ROOT_PATH_MODE_{{LIBRARY,INCLUDE,PACKAGE}}=ONLY -DCMAKE_INSTALL_PREFIX="$PREFIX" \
  -DCMAKE_INSTALL_LIBDIR:PATH="$PREFIX/lib" -DCMAKE_BUILD_TYPE=None -DBUILD_SHARED_LIBS=ON \
  -DCMAKE_C_FLAGS=-O2 -DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc {options}
ninja -C _build -j "$JOBS" install
""",
    "autotools": """
./configure --build="$(gcc -dumpmachine)" --host=$HOST --prefix="$PREFIX" --enable-shared \
  --disable-static --disable-dependency-tracking CC=$HOST-gcc-win32 CXX=$HOST-g++-win32 \
  CFLAGS=-O2 CPPFLAGS="-I$PREFIX/include" LDFLAGS="-L$PREFIX/lib" {options}
for part in {parts}; do
  make -C $part -j "$JOBS"
  make -C $part install
done
find "$DESTDIR" -name '*.la' -delete
""",
    "compiler": """
to=$DESTDIR$PREFIX
mkdir -p "$to"/{{bin,include,lib/pkgconfig}}
$HOST-gcc-win32 -O2 -shared -static-libgcc -I. -L"$PREFIX/lib" {sources} {options} \
  -o "$to/bin/lib{dll}.dll" -Wl,--out-implib,"$to/lib/lib{dll}.dll.a"
cp {headers} "$to/include"
cat >"$to/lib/pkgconfig/{module}.pc" <<END
Name: {module}
Description: {name}
Version: $VERSION
Libs: -L$PREFIX/lib -l{dll}
Cflags: -I$PREFIX/include
END
""",
}


def read_recipes() -> list[Recipe]:
    tables = tomllib.loads((HERE / "libraries.toml").read_text(encoding="utf-8"))
    return [Recipe(name, **table) for name, table in tables.items()]
