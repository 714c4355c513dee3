"""The icon and the version, in the form that each system reads."""

import re
from pathlib import Path

from PIL import Image

from tools.bundle.project import COPYRIGHT, DESCRIPTION, ROOT, VERSION

EMBLEM = ROOT / "sprites" / "ui" / "emblem.png"
_NUMBERS = tuple(int(each) for each in re.findall(r"\d+", VERSION)[:3])
US_ENGLISH, UTF_16 = 0x409, 1200

INFO_PLIST = {
    "CFBundleName": "Highground",
    "CFBundleVersion": ".".join(map(str, _NUMBERS)),
    "CFBundleShortVersionString": ".".join(map(str, _NUMBERS)),
    "CFBundleGetInfoString": DESCRIPTION,
    # macOS tells an app only of the languages that it claims.
    "CFBundleLocalizations": ["en", *sorted(path.stem for path in (ROOT / "game").rglob("locale/*.po"))],
    "LSApplicationCategoryType": "public.app-category.strategy-games",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
}


def write_icon(path: Path) -> str:
    """The suffix chooses the format, and Pillow makes each size that it wants."""
    with Image.open(EMBLEM) as emblem:
        emblem.convert("RGBA").save(path)
    return str(path)


def write_version_resource(path: Path) -> str:
    """In PyInstaller's own notation, since its classes for this can be imported only on Windows."""
    numbers = (*_NUMBERS, 0, 0, 0)[:4]
    fields = {
        # Task Manager shows the description as the program's name.
        "FileDescription": "Highground",
        "ProductName": "Highground",
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
    }
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in fields.items())
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('{US_ENGLISH:04X}{UTF_16:04X}', [{strings}])]), "
        f"VarFileInfo([VarStruct('Translation', [{US_ENGLISH}, {UTF_16}])])])",
        encoding="utf-8",
    )
    return str(path)
