"""Opens the files that make up one map, and remembers which they were."""

import stat
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from game.text import tr, tr_noop
from game.tiled import limits
from game.tiled.errors import MapError, Notice, error_context, printable, quoted
from game.tiled.read.parse.custom_types import CustomTypes
from game.tiled.read.parse.images import LFS_POINTER, LFS_START, ImageFile, inspect_image
from game.tiled.read.parse.json_to_xml import from_tiled_json, parse_json
from game.tiled.read.parse.references import References, is_file, is_shipped
from game.tiled.read.parse.xml_parser import ParseBudget, parse_xml

KINDS = {"map": tr_noop("a map"), "tileset": tr_noop("a tileset"), "template": tr_noop("a template")}
"""What a message calls a file, by its root's tag."""
PATH_COST = 20
"""Following a path takes about as long as parsing this many elements."""
BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
"""Byte order marks, the padding of wide encodings, and white space."""


class Files:
    def __init__(self, pack_folder: Path | None = None) -> None:
        self.sources: set[Path] = set()
        self.references = References(pack_folder)
        self.budget = ParseBudget()
        self.types = CustomTypes(self.budget)
        """Those of the map's Tiled project, once it has been read."""
        self._notices: dict[str, Notice] = {}
        self._images: dict[Path, ImageFile] = {}

    @property
    def notices(self) -> list[Notice]:
        return [*self._notices.values(), *self.references.notices]

    def warn(self, code: str, message: str) -> None:
        """Note a fault in a file, once however often it is met."""
        self._notices.setdefault(message, Notice(code, message))

    def locate(self, file: Path, reference: str) -> Path:
        """Return the file that another one refers to. Raises MapError if that leaves the map's pack."""
        return self.references.locate(file, reference)

    def image(self, path: Path) -> ImageFile:
        """Look at an image that the map uses, and warn if it cannot be drawn."""
        if path not in self._images:
            self.sources.add(path)
            image = ImageFile() if is_shipped(path) and is_file(path) else inspect_image(path)
            self._images[path] = image = replace(image, fault=self._moved(path) or image.fault)
            if image.fault:
                message = tr(
                    "the image {path} is not drawn, because {fault}",
                    path=printable((self.references.absolute_reference(path) or str(path))[-200:]),
                    fault=image.fault,
                )
                self.warn("missing-image", message)
        return self._images[path]

    def read(self, path: Path, kind: str) -> Element:
        """Return the root of a map, a tileset or a template, as XML whichever way it was saved."""
        root = self.parse(path, kind, from_tiled_json)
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
        if self.references.pack_folder and not is_shipped(path):
            # Even an image that nothing uses is named by the pack.
            for source in dict.fromkeys(image.get("source", "") for image in root.iter("image")):
                self.budget.spend(PATH_COST, 0)
                with error_context(tr("image {source}", source=printable(source[-200:]))):
                    self.locate(path, source)
        return root

    def parse(self, path: Path, kind: str, from_json: Callable[[object], Element]) -> Element:
        """Return a file's root, whatever its tag."""
        self.sources.add(path)
        try:
            self.references.check_inside(path)
            return self._parse(path, from_json)
        except FileNotFoundError:
            if kind == "map":
                raise MapError(tr("there is no such file. Check its name")) from None
            missing = tr("there is no such file. Put it back, or locate it in Tiled and save")
            raise MapError(self._moved(path) or missing) from None
        except (OSError, ValueError) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise MapError(
                tr("it cannot be opened ({reason}). Check its name and permissions", reason=reason)
            ) from None

    def _moved(self, path: Path) -> str | None:
        """Explain a file that is missing because its project was made somewhere else."""
        if self.references.absolute_reference(path) is None or is_file(path):
            return None
        return tr(
            "its path is absolute, and it is missing from this computer. Put the file in the map's folder, "
            "locate it in Tiled and save"
        )

    def _parse(self, path: Path, from_json: Callable[[object], Element]) -> Element:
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
            head = file.read(4096).lstrip(BEFORE_TEXT)
            file.seek(0)
            if head.startswith(LFS_START):
                raise MapError(tr(LFS_POINTER))
            if head.startswith((b"{", b"[")):
                return from_json(parse_json(file.read(), self.budget))
            return parse_xml(file, self.budget)
