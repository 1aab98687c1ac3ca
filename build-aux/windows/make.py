"""Builds Carom for Windows: a setup program, an MSI, a zip, and the libraries' sources."""

import argparse
import subprocess
import sys

from bundle import make_bundle
from libraries import build_libraries, plan_libraries
from notices import write_notices
from packages import Edition, make_packages
from places import BUNDLE, OUTPUT, Failure
from program import install_program
from recipes import read_recipes
from sources import fetch_sources


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="build-aux/make-windows", description=__doc__)
    parser.add_argument(
        "--for-testing",
        action="store_true",
        help="go on if security patches cannot be downloaded, and mark the result as a test build",
    )
    parser.add_argument(
        "--folder-only", action="store_true", help="stop when the folder to be packed is ready"
    )
    return parser.parse_args()


def make(*, is_for_testing: bool, is_folder_only: bool) -> None:
    # An earlier run's packages must not pass for this one's.
    for package in OUTPUT.glob("Carom-*"):
        if ("-for-testing" in package.name) == is_for_testing:
            package.unlink()

    recipes = read_recipes()
    suites = {recipe.name: recipe.suite for recipe in recipes}
    libraries = plan_libraries(recipes, fetch_sources(suites, allow_unpatched=is_for_testing))
    build_libraries(libraries)

    edition = Edition(install_program(), is_for_testing)
    make_bundle(libraries)
    write_notices(BUNDLE, edition, libraries)
    if is_folder_only:
        print(BUNDLE)
        return
    for package in make_packages(edition, libraries):
        print(f"{package} ({package.stat().st_size / 1e6:.1f} MB)")


if __name__ == "__main__":
    arguments = parse_arguments()
    try:
        make(is_for_testing=arguments.for_testing, is_folder_only=arguments.folder_only)
    except (Failure, subprocess.CalledProcessError) as failure:
        sys.exit(str(failure))
