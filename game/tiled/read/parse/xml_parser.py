"""Parses untrusted XML, stopping at a limit as soon as it is passed."""

from dataclasses import dataclass
from typing import BinaryIO, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.text import tr
from game.tiled import limits
from game.tiled.errors import MapError, quoted
from game.tiled.read.parse.values import damaged, int_attribute

BLOCK = 1 << 18
LAYER_TAGS = frozenset({"layer", "objectgroup", "imagelayer"})
MAX_NESTING = 200


@dataclass
class ParseBudget:
    """How many more elements and attributes may be parsed, over all of one map's files."""

    elements: int = limits.MAX_ELEMENTS
    attributes: int = limits.MAX_ATTRIBUTES

    def spend(self, elements: int, attributes: int) -> None:
        self.elements -= elements
        self.attributes -= attributes
        if self.elements < 0 or self.attributes < 0:
            raise MapError(
                tr(
                    "it holds too much: the limit is {max_elements} objects, tiles and properties, "
                    "with {max_attributes} attributes. Remove what the map does not need",
                    max_elements=limits.MAX_ELEMENTS,
                    max_attributes=limits.MAX_ATTRIBUTES,
                )
            )


def parse_xml(file: BinaryIO, budget: ParseBudget) -> Element:
    """Return a file's root. Cells saved as one element each come back as CSV, which takes far less room."""
    tree = _LimitedTreeBuilder(budget)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.specified_attributes = True
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.text
    parser.EntityDeclHandler = parser.SkippedEntityHandler = _refuse_entity
    fed = 0
    try:
        while block := file.read(BLOCK):
            parser.Parse(block, False)
            fed += len(block)
            if fed - max(parser.CurrentByteIndex, 0) > limits.MAX_TAG_MB << 20:
                raise MapError(
                    tr("one XML tag is longer than {max_tag_mb} MB. Shorten it", max_tag_mb=limits.MAX_TAG_MB)
                )
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        raise damaged(tr("the file is damaged, cut short or not from Tiled ({error})", error=error)) from None
    except (LookupError, ValueError):
        raise MapError(tr("the file's text encoding cannot be read. Save it as UTF-8")) from None
    return tree.builder.close()


def _refuse_entity(*_: object) -> NoReturn:
    raise MapError(
        tr("XML entities are not allowed. Remove the <!ENTITY> declaration and write its text out")
    )


def is_infinite(root: Element) -> bool:
    return root.get("infinite", "0").strip().lower() in ("1", "true")


def check_size(columns: int, rows: int) -> None:
    if max(columns, rows) > limits.MAX_SIDE:
        raise MapError(
            tr(
                "{columns} by {rows} tiles is past the limit of {max_side} a side. Make the map smaller",
                columns=columns,
                rows=rows,
                max_side=limits.MAX_SIDE,
            )
        )


class _LimitedTreeBuilder:
    def __init__(self, budget: ParseBudget) -> None:
        self.builder = TreeBuilder()
        self._budget = budget
        self._open: list[str] = []
        self._layers = 0
        self._layer_name = ""
        self._cells: list[str] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open[-1] if self._open else ""
        self._open.append(tag)
        if tag == "tile" and parent in ("data", "chunk"):
            self._add_cell(attributes.get("gid", "0"))
            return
        if self._cells or len(self._open) > MAX_NESTING:
            raise damaged(tr("the file has an element where none belongs"))
        self._budget.spend(1, len(attributes))
        node = self.builder.start(tag, attributes)
        if not parent and tag == "map" and not is_infinite(node):
            check_size(int_attribute(node, "width"), int_attribute(node, "height"))
        elif parent in ("map", "group"):
            self._layer_name = attributes.get("name", "")
            self._count_layer(tag)

    def end(self, tag: str) -> None:
        self._open.pop()
        if not self._cells:
            self.builder.end(tag)
        elif tag != "tile":
            self.builder.end(tag).text = ",".join(self._cells)
            self._cells = []

    def text(self, text: str) -> None:
        if not self._cells:
            self.builder.data(text)

    def _add_cell(self, gid: str) -> None:
        self._cells.append(gid)
        if len(self._cells) > limits.MAX_SIDE**2:
            raise damaged(
                tr(
                    "layer {layer_name}: its data holds more than its cells",
                    layer_name=quoted(self._layer_name),
                )
            )

    def _count_layer(self, tag: str) -> None:
        self._layers += tag in LAYER_TAGS
        if self._layers > limits.MAX_LAYERS:
            raise MapError(
                tr("it has more than {max_layers} layers. Merge or remove some", max_layers=limits.MAX_LAYERS)
            )
        if tag == "group" and self._open.count("group") > limits.MAX_GROUP_DEPTH:
            raise MapError(
                tr(
                    "its groups are more than {max_group_depth} deep. Ungroup some",
                    max_group_depth=limits.MAX_GROUP_DEPTH,
                )
            )
