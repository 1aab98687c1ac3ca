"""Fetches Debian's source packages through apt, which checks their signatures and checksums.

Each suite has package lists of its own in the cache, so the system's apt is left as it is.
"""

import hashlib
import re
import subprocess
from dataclasses import dataclass
from email import message_from_string
from functools import cmp_to_key
from pathlib import Path

from places import CACHE, Failure

DOWNLOADS = CACHE / "sources"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


@dataclass(frozen=True)
class Source:
    """One version of a source package: upstream's code and Debian's patches."""

    name: str
    version: str
    checksums: dict[str, str]  # by file name
    newest: str  # the version that has every security patch

    @property
    def is_patched(self) -> bool:
        return self.version == self.newest

    @property
    def upstream_version(self) -> str:
        return re.split(r"\.?[-+~a-z]", re.split(":|really", self.version)[-1])[0]

    @property
    def files(self) -> list[Path]:
        return [DOWNLOADS / name for name in self.checksums]

    def is_downloaded(self) -> bool:
        return all(
            file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == checksum
            for file, checksum in zip(self.files, self.checksums.values())
        )


def find_mirror(label: str) -> str:
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", f"Label: {label}"]
    mirrors = subprocess.check_output(query, text=True).split()
    if not mirrors:
        raise Failure(
            f"This system's apt has no lists from the archive “{label}”. "
            "Build on Debian, with its security updates turned on, after apt-get update."
        )
    return mirrors[0]


def compare_versions(one: str, other: str) -> int:
    is_newer = subprocess.call(["dpkg", "--compare-versions", one, "gt", other]) == 0
    return 1 if is_newer else -1


class Suite:
    """A release of Debian with its updates and its security updates."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = CACHE / "apt" / name
        self.options = [
            f"-oDir::Etc::SourceList={self.folder}/sources.list",
            "-oDir::Etc::SourceParts=-",
            f"-oDir::State::Lists={self.folder}/lists",
            f"-oDir::Cache={self.folder}",
        ]

    def apt_get(self, *arguments: str) -> bool:
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        return subprocess.call(["apt-get", "-qq", *self.options, *arguments], cwd=DOWNLOADS) == 0

    def update(self) -> bool:
        """Returns whether the lists are today's, and so know of every security patch."""
        archives = {"": "Debian", "-updates": "Debian", "-security": "Debian-Security"}
        (self.folder / "lists/partial").mkdir(parents=True, exist_ok=True)
        (self.folder / "sources.list").write_text(
            "".join(
                f"deb-src [signed-by={KEYRING}] {find_mirror(label)} {self.name}{suffix} main\n"
                for suffix, label in archives.items()
            )
        )
        return self.apt_get("update", "--error-on=any")

    def list_versions(self, names: list[str]) -> dict[str, list[Source]]:
        """Gives each package's versions, the newest first."""
        query = ["apt-cache", *self.options, "showsrc", "--only-source", *names]
        found: dict[str, dict[str, dict[str, str]]] = {name: {} for name in names}
        for text in subprocess.check_output(query, text=True).split("\n\n")[:-1]:
            record = message_from_string(text)
            words = record["Checksums-Sha256"].split()
            found[record["Package"]][record["Version"]] = dict(zip(words[2::3], words[0::3]))

        sources = {}
        for name, checksums in found.items():
            versions = sorted(checksums, key=cmp_to_key(compare_versions), reverse=True)
            sources[name] = [Source(name, each, checksums[each], versions[0]) for each in versions]
        return sources

    def download(self, source: Source) -> bool:
        wanted = f"{source.name}={source.version}"
        return source.is_downloaded() or self.apt_get(
            "source", "--download-only", "--only-source", wanted
        )

    def fetch(self, names: list[str]) -> list[Source]:
        """Gives the newest version of each package that can be had whole."""
        sources = []
        for name, versions in self.list_versions(names).items():
            source = next(filter(self.download, versions), None)
            if source is None:
                raise Failure(f"No source of {name} could be downloaded from Debian {self.name}.")
            sources.append(source)
        return sources


def fetch_sources(suites: dict[str, str], *, allow_unpatched: bool) -> dict[str, Source]:
    """Downloads the packages, which are given with their suites."""
    sources: dict[str, Source] = {}
    faults = []
    for suite in map(Suite, sorted(set(suites.values()))):
        if not suite.update():
            faults.append(f"The lists of Debian {suite.name} could not be brought up to date.")
        for source in suite.fetch([name for name in suites if suites[name] == suite.name]):
            sources[source.name] = source
            if not source.is_patched:
                faults.append(f"{source.name} {source.newest} could not be downloaded.")

    if faults and not allow_unpatched:
        faults.append("The libraries might lack security patches, so no release is made.")
        faults.append("With --for-testing, Carom is built all the same and marked as a test build.")
        raise Failure("\n".join(faults))
    return sources
