"""What PyInstaller would put in a bundle, and the game never uses."""

from fnmatch import fnmatch
from pathlib import PurePath

MODULES = [
    # No network, console editing, or archives but deflated zips. hashlib has hashes of its own.
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "bz2", "_bz2", "lzma", "_lzma", "sqlite3", "_uuid"),
    *("tkinter", "unittest", "doctest", "pdb", "pydoc", "asyncio", "xmlrpc", "http", "ftplib", "webbrowser"),
    *("setuptools", "pkg_resources", "distutils", "packaging", "yaml", "pytest", "cffi", "pycparser"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils"),
    # Pillow only decodes authors' pictures, and the loader refuses AVIF.
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
    *("PIL.ImageTk", "PIL.ImageQt", "PIL.ImageShow"),
    *("pygame.midi", "pygame.pypm", "pygame.camera", "pygame.docs", "pygame.examples", "pygame.tests"),
    # It has the same library twice, and prefers the other.
    *("zstandard._cffi", "zstandard.backend_cffi"),
]
FILES = [
    # Part of Windows since Windows 10.
    *("ucrtbase.dll", "api-ms-win-*.dll"),
    *("portmidi.dll", "freesansbold.ttf", "sourcesanspro-*"),
]
LINUX_LIBRARIES = ["libffi*", "libmpdec*"]
"""All that is taken from the system. Every desktop has the rest, and old copies can break its drivers."""
FONTS = ["sourcesanspro-regular.ttf", "sourcesanspro-semibold.ttf", "sourcesanspro-semibold.otf"]


def is_unused(place: str) -> bool:
    name = PurePath(place).name.lower()
    return name not in FONTS and any(fnmatch(name, pattern) for pattern in FILES)
