"""Whether a layer is drawn, and in what colour, with all that it inherits from its groups."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.level.looks import UNTINTED, Tint
from game.tiled.read.parse.document import Document
from game.tiled.read.parse.values import fold, parse_float


class Style(NamedTuple):
    visible: bool = True
    tint: Tint = UNTINTED
    """Its opacity is in the alpha."""
    has_parallax: bool = False
    is_blended: bool = False

    def within(self, node: Element) -> "Style":
        """Return the style of a layer, a group or an object that is inside what has this one."""
        *colour, alpha = _colour(node.get("tintcolor", ""))
        own = (*colour, alpha * min(max(number(node, "opacity", 1), 0), 1))
        red, green, blue, alpha = (round(a * b / 255) for a, b in zip(self.tint, own, strict=True))
        return Style(
            self.visible and fold(node.get("visible", "1")) not in ("0", "false"),
            (red, green, blue, alpha),
            self.has_parallax or any(number(node, name, 1) != 1 for name in ("parallaxx", "parallaxy")),
            self.is_blended or fold(node.get("mode", "")) not in ("", "normal"),
        )


def layer_styles(document: Document) -> dict[Element, Style]:
    """Return each layer's style, by its node. One that a trigger names is visible even if it was hidden."""
    triggers = document.objects_with("trigger", "when")
    shown = {fold(each.get(key, "")) for _, each in triggers for key in ("show", "hide")} - {""}
    styles: dict[Element, Style] = {}
    for layer in document.layers:
        style = (styles[layer.group.node] if layer.group else Style()).within(layer.node)
        styles[layer.node] = style._replace(visible=True) if fold(layer.name) in shown else style
    return styles


def number(node: Element, name: str, default: float = 0) -> float:
    """Read an attribute that only changes the look, and so is never a reason to refuse a map."""
    value = parse_float(node.get(name, ""))
    return default if value is None else value


def _colour(text: str) -> Tint:
    match = re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", fold(text))
    red, green, blue, alpha = bytes.fromhex(match[2] + (match[1] or "ff")) if match else UNTINTED
    return red, green, blue, alpha
