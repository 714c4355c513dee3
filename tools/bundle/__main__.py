"""Builds the game, for players without Python, on the system that this runs on."""

import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle.archive import write_archive
from tools.bundle.project import NAME, ROOT


def main() -> int:
    parser = ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist", metavar="FOLDER")
    parser.add_argument("--no-archive", action="store_true", help="make only the folder, which is quicker")
    given = parser.parse_args()
    dist = given.output.resolve()
    folder = dist / NAME
    if folder.exists():
        shutil.rmtree(folder)
    with TemporaryDirectory() as work:
        command = [sys.executable, "-m", "PyInstaller", str(Path(__file__).with_name("highground.spec"))]
        command += ["--noconfirm", "--log-level=WARN", "--distpath", str(dist), "--workpath", work]
        if status := subprocess.run(command, cwd=ROOT).returncode:
            return status
    print(folder)
    if not given.no_archive:
        archive = write_archive(folder)
        print(f"{archive} ({archive.stat().st_size / 1e6:.1f} MB)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
