"""Finds whose each of a bundle's files is, and gathers their licences. A file with none stops the build."""

import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path, PurePath
from platform import python_version

import msgspec

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|authors|notice|lgpl", re.IGNORECASE)
SHARED_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so[.\d]*|python")
# Beside the standard library's modules.
PYTHONS_OWN = re.compile(r"base_library|python3?|lib-dynload|_sysconfigdata_.*", re.IGNORECASE)
COPYLEFT = re.compile(r"GPL|MPL")
BOOTLOADER = "pyinstaller"


class Part(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    licence: str
    texts: list[str]
    """Paths in the bundle's `licences` folder."""
    files: list[str] = []
    inside: list[str] = []
    source: str = ""


class _Table(msgspec.Struct, forbid_unknown_fields=True):
    preface: str
    packages: dict[str, str]
    libraries: list[Part]


class LicenceError(SystemExit):
    pass


def write_licences(places: Iterable[str], folder: Path) -> None:
    """`places` are the paths of the bundle's files, from the folder that it imports from."""
    table = msgspec.toml.decode((HERE / "licences.toml").read_bytes(), type=_Table)
    paths = [PurePath(place) for place in places]
    shared = {path for path in paths if SHARED_LIBRARY.fullmatch(path.name.lower())}
    packages = _packages_of(set(paths) - shared) | {BOOTLOADER}
    parts = [_game(folder), _python(folder)]
    parts += [_package(distribution(name), table, folder) for name in sorted(packages)]
    libraries = _libraries_of({path.name.lower() for path in shared}, packages | {"python"}, table.libraries)
    for library in libraries:
        for text in library.texts:
            if text.startswith("notices/"):
                _copy(HERE / text, folder / text)
            elif not (folder / text).is_file():
                raise LicenceError(f"bundle: {library.name}'s licence should be {text}, which is not there")
    index = [table.preface, *map(_entry, parts + libraries)]
    (folder / "README.txt").write_text("\n".join(index), encoding="utf-8")


def _packages_of(paths: set[PurePath]) -> set[str]:
    owners = {top: _name(each) for each in distributions() for top in _tops_of(each)}
    tops = {path.parts[0].partition(".")[0]: path for path in paths}
    theirs = {top for top in tops if not (top in sys.stdlib_module_names or PYTHONS_OWN.fullmatch(top))}
    theirs = {top for top in theirs if top != "game" and not top.startswith("highground-")}
    if unknown := sorted(str(tops[top]) for top in theirs - set(owners)):
        raise LicenceError(f"bundle: no package owns {', '.join(unknown)}, so no licence is known")
    return {owners[top] for top in theirs}


def _tops_of(package: Distribution) -> set[str]:
    # `package.files` would take seconds.
    return set(re.findall(r"^[^./,]+", package.read_text("RECORD") or "", re.MULTILINE))


def _name(package: Distribution) -> str:
    return re.sub(r"[-_.]+", "-", package.name).lower()


def _libraries_of(names: set[str], packages: set[str], known: list[Part]) -> list[Part]:
    matches = {name: [each for each in known if any(fnmatch(name, f) for f in each.files)] for name in names}
    if unknown := sorted(name for name in names if not matches[name]):
        raise LicenceError(
            f"bundle: no licence is known for {', '.join(unknown)}. "
            "Add each to tools/bundle/licences.toml, or leave it out in tools/bundle/unused.py"
        )
    matched = [each for found in matches.values() for each in found]
    return [each for each in known if each in matched or packages & set(each.inside)]


def _game(folder: Path) -> Part:
    texts = {"highground/LICENSE.txt": "LICENSE", "highground/music.txt": "sprites/music/LICENSE.txt"}
    for text, original in texts.items():
        _copy(ROOT / original, folder / text)
    return Part("Highground, and the FluidR3 soundfont that its music is played on", "MIT", list(texts))


def _python(folder: Path) -> Part:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    original = next((path for home in homes for path in sorted(home.glob("LICENSE*.txt"))), None)
    if original is None:
        raise LicenceError("bundle: this Python has no LICENSE.txt. Build with another")
    _copy(original, folder / "python/LICENSE.txt")
    return Part(f"Python {python_version()}", "PSF-2.0", ["python/LICENSE.txt"])


def _package(package: Distribution, table: _Table, folder: Path) -> Part:
    name, texts = _name(package), []
    for file in package.files or ():
        if LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc"):
            # Short paths, for Windows's sake.
            kept = [part for part in file.parts[1:] if part != "licenses"]
            texts.append(f"{name}/{'-'.join(kept[-2:])}")
            _copy(Path(str(file.locate())), folder / texts[-1])
    licence = table.packages.get(name) or "".join(package.metadata.get_all("License-Expression", []))
    if not texts:
        raise LicenceError(f"bundle: {name} comes with no licence file")
    if not licence:
        raise LicenceError(
            f"bundle: {name} names no licence. Read it, and add it to tools/bundle/licences.toml"
        )
    source = _source_of(name, package.version) if COPYLEFT.search(licence) else ""
    return Part(f"{name} {package.version}", licence, sorted(set(texts)), source=source)


def _source_of(name: str, version: str) -> str:
    for locked in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]:
        if (locked["name"], locked["version"]) == (name, version) and "sdist" in locked:
            return str(locked["sdist"]["url"])
    return f"https://pypi.org/project/{name}/{version}/"


def _copy(original: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(original, target)


def _entry(part: Part) -> str:
    lines = [part.name, f"  Licence: {part.licence}", *(f"  Text:    {text}" for text in part.texts)]
    return "\n".join([*lines, *[f"  Source:  {part.source}"] * bool(part.source), ""])
