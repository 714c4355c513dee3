"""Lets Tiled start the game, from a project that does not say where the game is.

Tiled is seldom started with a virtual environment on its PATH. So a script in the player's own folder
holds the game's whole path, and a project's commands look there after they have looked along the PATH.
"""

import shlex
import shutil
import subprocess
import sys
import sysconfig

from game.files import data_folder, write_atomically


def command_for_tiled() -> list[str]:
    """Return the program and its first arguments. To Tiled, three quotation marks stand for one."""
    if sys.platform == "win32":
        return ["cmd", r"/c path %PATH%;%HIGHGROUND_HOME%\bin;%LOCALAPPDATA%\highground\bin& highground"]
    in_home = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    usual = "${XDG_DATA_HOME:-$HOME/" + in_home + "}"
    folder = "${HIGHGROUND_HOME:-" + usual + "/highground}/bin"
    return ["sh", f'-c "PATH=$PATH:{folder}; exec highground """$@""" " sh']


def write_launcher() -> None:
    """Raises OSError."""
    folder, program = data_folder() / "bin", _this_program()
    if sys.platform == "win32":
        line = subprocess.list2cmdline(program).replace("%", "%%")
        write_atomically(folder / "highground.cmd", f"@chcp 65001 >nul\r\n@{line} %*\r\n".encode())
    else:
        script = f'#!/bin/sh\nexec {shlex.join(program)} "$@"\n'
        write_atomically(folder / "highground", script.encode(errors="surrogateescape"))
        (folder / "highground").chmod(0o755)


def _this_program() -> list[str]:
    # In a bundle, the executable is the game itself.
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = shutil.which("highground", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-P", "-m", "game"]
