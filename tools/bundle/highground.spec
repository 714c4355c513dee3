# PyInstaller's classes work only while it runs a spec file. `python -m tools.bundle` starts it.
from pathlib import Path

from tools.bundle.freeze import freeze

freeze(Path(DISTPATH), Path(workpath))
