"""Opens the files that make up one map, and remembers which they were."""

import os
import stat
from pathlib import Path
from xml.etree.ElementTree import Element

from game.text import tr, tr_noop
from game.tiled import limits
from game.tiled.errors import MapError, quoted
from game.tiled.read.parse.json_to_xml import parse_json
from game.tiled.read.parse.xml_parser import ParseBudget, parse_xml

KINDS = {"map": tr_noop("a map"), "tileset": tr_noop("a tileset"), "template": tr_noop("a template")}
"""What a message calls a file, by its root's tag."""
BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
"""Byte order marks, the padding of wide encodings, and white space."""


def resolve_reference(file: Path, reference: str) -> Path:
    """Return the file that another one refers to, on whichever system that was saved."""
    path = file.parent / reference.replace("\\", "/")
    # Tiled cancels `..` against the name before it, even where that is a link. Other tools do not.
    as_tiled = Path(os.path.normpath(path))
    return path if not is_file(as_tiled) and is_file(path) else as_tiled


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this does not raise for a name that is too long.
    return os.path.isfile(path)  # noqa: PTH113


class Files:
    def __init__(self) -> None:
        self.sources: set[Path] = set()
        self._budget = ParseBudget()

    def read(self, path: Path, kind: str) -> Element:
        """Return the root of a map, a tileset or a template, as XML whichever way it was saved."""
        self.sources.add(path)
        try:
            root = self._parse(path)
        except FileNotFoundError:
            if kind == "map":
                raise MapError(tr("there is no such file. Check its name")) from None
            raise MapError(tr("there is no such file. Put it back, or locate it in Tiled and save")) from None
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise MapError(
                tr("it cannot be opened ({reason}). Check its name and permissions", reason=reason)
            ) from None
        if root.tag != kind:
            found = (
                tr(KINDS[root.tag])
                if root.tag in KINDS
                else tr("XML that starts with {tag}", tag=quoted(root.tag))
            )
            raise MapError(
                tr(
                    "it is {found}, not {wanted}. Choose {wanted} saved by Tiled",
                    found=found,
                    wanted=tr(KINDS[kind]),
                )
            )
        return root

    def _parse(self, path: Path) -> Element:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise MapError(tr("it is a folder or a device, not a file. Choose a file saved by Tiled"))
        if status.st_size > limits.MAX_FILE_MB << 20:
            raise MapError(
                tr(
                    "it is past the limit of {max_file_mb} MB. Compress its layers in Tiled",
                    max_file_mb=limits.MAX_FILE_MB,
                )
            )
        if status.st_size == 0:
            raise MapError(tr("the file is empty. Save it again from Tiled, or restore an earlier copy"))
        with path.open("rb") as file:
            is_json = file.read(4096).lstrip(BEFORE_TEXT).startswith((b"{", b"["))
            file.seek(0)
            return parse_json(file.read(), self._budget) if is_json else parse_xml(file, self._budget)
