"""Authors mix Tiled's forms freely, so one board is saved again under random combinations of them."""

import gzip
import json
import zlib
from base64 import b64encode
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from game.tiled.read.loader import load_board
from tests.tiled.comparing import reading
from tests.tiled.sample_maps import CASES, EXPECTED

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
CHUNK = 4


def encode(holder, gids, encoding):
    if encoding == "csv":
        holder.text = ",\n".join(map(str, gids.flat))
    elif encoding == "xml":
        holder.extend([Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids.flat])
    else:
        holder.text = f"\n {b64encode(PACKERS[encoding](gids.astype('<u4').tobytes())).decode()}\n"


def recode_layers(root, encoding, flags, origin):
    for data in root.iter("data"):
        gids = np.array(data.text.split(","), dtype=np.uint32).reshape(5, 7)
        gids[gids > 0] |= flags << 28
        data.clear()
        if encoding != "xml":
            data.attrib = (
                {"encoding": "csv"} if encoding == "csv" else {"encoding": "base64", "compression": encoding}
            )
        if origin is None:
            encode(data, gids, encoding)
            continue
        padded = np.pad(gids, ((1, 2), (1, 0)))
        for y, x in np.ndindex(2, 2):
            place = {
                "x": origin[0] - 1 + x * CHUNK,
                "y": origin[1] - 1 + y * CHUNK,
                "width": CHUNK,
                "height": CHUNK,
            }
            chunk = SubElement(data, "chunk", {name: str(value) for name, value in place.items()})
            encode(chunk, padded[y * CHUNK : (y + 1) * CHUNK, x * CHUNK : (x + 1) * CHUNK], encoding)


def place_objects(root, origin, orthogonal, as_tiles):
    across = 2 if orthogonal else 1
    root.set("orientation", "orthogonal" if orthogonal else "isometric")
    for node in root.iter("object"):
        x, y = (float(node.get(axis)) + 32 * shift for axis, shift in zip("xy", origin, strict=True))
        node.attrib |= {"x": str(x * across), "y": str(y), "width": str(float(node.get("width", 0)) * across)}
        if as_tiles and node.get("type") == "unit":
            node.remove(node.find("point"))
            del node.attrib["type"]
            left = x * across - 32 if orthogonal else x + 16
            node.attrib |= {"gid": "14", "x": str(left), "y": str(y + 16), "width": "64", "height": "96"}


def as_json(node):
    record = {name: int(value) if value.isdigit() else value for name, value in node.attrib.items()}
    record["properties"] = [entry.attrib for entry in node.iterfind("properties/property")]
    if node.tag == "tileset":
        record["tiles"] = [as_json(tile) for tile in node.iter("tile")]
    elif node.tag == "template":
        record |= {child.tag: as_json(child) for child in node}
    return record | ({"point": True} if node.find("point") is not None else {})


def save_apart(node, path, form):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(json.dumps(as_json(node)).encode() if form == "json" else ElementTree.tostring(node))


def extract_tileset(root, folder, form):
    node = root.find("tileset")
    del node.attrib["firstgid"]
    save_apart(node, folder / "sets" / "board.tsx", form)
    node.clear()
    node.attrib = {"firstgid": "1", "source": "sets\\board.tsx"}


def extract_templates(root, folder, form):
    for node in root.iter("object"):
        template = Element("template")
        kept = {name: node.attrib.pop(name) for name in ("id", "x", "y")}
        if "gid" in node.attrib:
            # A template numbers its tiles by its own list of tilesets.
            SubElement(template, "tileset", firstgid="101", source="board.tsx")
            node.set("gid", "114")
        SubElement(template, "object", node.attrib).extend(list(node))
        save_apart(template, folder / "sets" / f"{kept['id']}.tx", form)
        node.clear()
        node.attrib = {**kept, "template": f"sets/{kept['id']}.tx"}


def nest(root, depth):
    for node in [*root.findall("layer"), *root.findall("objectgroup")]:
        root.remove(node)
        parent = root
        for _ in range(depth):
            parent = SubElement(parent, "group", name="g", visible="0", offsety="-2.5")
        parent.append(node)


def respell(root, use_class, shout):
    for node in [*root.iter("object"), *root.iter("tile")]:
        if use_class and "type" in node.attrib:
            node.set("class", node.attrib.pop("type"))
    for entry in root.iter("property") if shout else ():
        entry.attrib = {name: f" {entry.get(name).upper()} " for name in ("name", "value")}


cells = st.integers(-40, 40)
forms = st.sampled_from([None, "xml", "json"])
mixtures = st.fixed_dictionaries(
    {
        "encoding": st.sampled_from(["csv", "xml", *PACKERS]),
        "flags": st.integers(0, 15),
        "origin": st.none() | st.tuples(cells, cells),
        "depth": st.sampled_from([0, 1, 32]),
        "tileset": forms,
        "templates": forms,
        **dict.fromkeys(["orthogonal", "tile objects", "class", "shout"], st.booleans()),
    }
)


@settings(max_examples=120)
@given(mixture=mixtures)
def test_any_mixture_of_forms_reads_alike(tmp_path_factory, mixture):
    folder = tmp_path_factory.mktemp("mixed")
    root = ElementTree.parse(CASES / "clean.tmx").getroot()
    root.set("infinite", str(int(mixture["origin"] is not None)))
    place_objects(root, mixture["origin"] or (0, 0), mixture["orthogonal"], mixture["tile objects"])
    respell(root, mixture["class"], mixture["shout"])
    if mixture["tileset"] or mixture["templates"]:
        extract_tileset(root, folder, mixture["tileset"])
    if mixture["templates"]:
        extract_templates(root, folder, mixture["templates"])
    recode_layers(root, mixture["encoding"], mixture["flags"], mixture["origin"])
    nest(root, mixture["depth"])
    ElementTree.ElementTree(root).write(folder / "mixed.tmx", "utf-8")

    board = load_board(folder / "mixed.tmx")
    assert reading(board) == EXPECTED["reading"]
    assert board.origin == (mixture["origin"] or (0, 0))
