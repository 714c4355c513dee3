"""Writes XML as Tiled does."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.content.library import Pack
from game.tiled.catalogue import Value
from game.tiled.property_types import choices, type_name

FORMAT_VERSION = "1.8"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, parent: Element | None = None, /, **attributes: object) -> Element:
    node = Element(tag, {name: str(value) for name, value in attributes.items()})
    if parent is not None:
        parent.append(node)
    return node


def add_properties(node: Element, properties: Mapping[str, Value], pack: Pack | None = None) -> None:
    if not properties:
        return
    holder = SubElement(node, "properties")
    for name, value in sorted(properties.items()):
        entry = SubElement(holder, "property", name=name)
        if not isinstance(value, str):
            entry.set("type", "bool" if isinstance(value, bool) else "int")
        elif value in choices(pack).get(name, ()):
            entry.set("propertytype", type_name(name))
        entry.set("value", str(value).lower() if isinstance(value, bool) else str(value))


def xml_bytes(root: Element) -> bytes:
    ElementTree.indent(root, space=" ")
    text = NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def relative_reference(target: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:
        # Windows has no relative path from one drive to another.
        return target.as_posix()
