"""Has PyInstaller make the bundle's folder."""

import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files

from tools.bundle import branding, project, unused
from tools.bundle.licences import write_licences
from tools.bundle.pictures import with_stored_pictures

HERE = Path(__file__).parent


def freeze(dist: Path, work: Path) -> None:
    analysis = _analyse(work)
    licences = work / "licences"
    write_licences([place for place, _, _ in analysis.binaries + analysis.datas], licences)
    folder = dist / project.NAME
    if sys.platform == "win32":
        _for_windows(analysis, folder, work)
    elif sys.platform == "darwin":
        _for_macos(analysis, folder, work)
    else:
        _for_linux(analysis, folder)
    shutil.copytree(licences, folder / "licences")
    shutil.copy(HERE / "README.txt", folder)


def _analyse(work: Path) -> Analysis:
    metadata = work / "METADATA"
    metadata.write_text(project.metadata(), encoding="utf-8")
    files = project.data_files()
    # A zip would only deflate them again.
    if sys.platform != "win32":
        files = with_stored_pictures(files, work)
    analysis = Analysis(
        [HERE / "launch.py"],
        pathex=[project.ROOT],
        datas=[
            *((path, Path(place).parent) for place, path in files.items()),
            *collect_data_files("font_source_sans_pro"),
            (metadata, f"highground-{project.VERSION}.dist-info"),
        ],
        # soundfile's compiled interface imports the last one from C.
        hiddenimports=[*project.modules(), "_cffi_backend"],
        excludes=unused.MODULES,
        # Each module is a file: a player can replace an LGPL package, and Windows's two programs share them.
        noarchive=True,
    )
    if sys.platform == "linux":
        analysis.exclude_system_libraries(unused.LINUX_LIBRARIES)  # type: ignore[attr-defined]
    analysis.binaries = [each for each in analysis.binaries if not unused.is_unused(each[0])]
    analysis.datas = [each for each in analysis.datas if not unused.is_unused(each[0])]
    return analysis


def _program(analysis: Analysis, name: str, console: bool, icon: str | None, version: str | None) -> EXE:
    return EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon,
        version=version,
    )


def _for_windows(analysis: Analysis, folder: Path, work: Path) -> None:
    icon, version = branding.write_icon(work / "icon.ico"), branding.write_version_resource(work / "version")
    windowed = _program(analysis, "highground", False, icon, version)
    console = _program(analysis, "console", True, icon, version)
    # pygame's hook puts a second copy of its libraries at the top.
    places = {Path(place) for place, _, _ in analysis.binaries}
    binaries = [each for each in analysis.binaries if Path("pygame", each[0]) not in places]
    COLLECT(windowed, console, binaries, analysis.datas, name=folder.name)
    # A shell tries .com before .exe, so a typed `highground` prints, and a double-clicked one has no console.
    (folder / "console.exe").rename(folder / "highground.com")


def _for_macos(analysis: Analysis, folder: Path, work: Path) -> None:
    program = _program(analysis, "highground", False, None, None)
    files = COLLECT(program, analysis.binaries, analysis.datas, name=folder.name)
    BUNDLE(  # type: ignore[no-untyped-call]
        files,
        name="Highground.app",
        icon=branding.write_icon(work / "icon.icns"),
        bundle_identifier="org.highground.game",
        info_plist=branding.INFO_PLIST,
    )
    # The app has its own copy of everything.
    shutil.rmtree(folder)
    folder.mkdir()
    shutil.move(folder.with_name("Highground.app"), folder)


def _for_linux(analysis: Analysis, folder: Path) -> None:
    program = _program(analysis, "highground", True, None, None)
    COLLECT(program, analysis.binaries, analysis.datas, name=folder.name)
    # Symbols are much of these files. The rest have few, and `strip` has been known to break OpenBLAS.
    patterns = ("libpython*", "python3*/lib-dynload/*", "zstandard/*.so", "msgspec/*.so", "PIL/*.so")
    files = [path for pattern in patterns for path in (folder / "_internal").glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *files], check=True)
    shutil.copy(branding.EMBLEM, folder / "highground.png")
