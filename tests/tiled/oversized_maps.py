"""Writes a map past each limit. Each entry also has words that the refusal must hold."""

import os
import zlib
from base64 import b64encode

import zstandard

from tests.tiled.sample_maps import FLAT, draft, layer, objects, props, thing, tileset

MEGABYTE = bytes(1 << 20)
FAR_CHUNKS = "".join(f"<chunk x='{x}' y='0' width='1' height='1'>1</chunk>" for x in (-(10**9), 10**9))
POOL = thing("prop", inside=props(prop_type="hot_pool"))
TRIGGER = thing("trigger", inside=props(when="round", round=2))
LAUGHS = "".join(f"<!ENTITY e{n + 1} '{f'&e{n};' * 10}'>" for n in range(9))


def packed_layer(compression, blocks):
    if compression == "zstd":
        packer = zstandard.ZstdCompressor().compressobj()
    else:
        packer = zlib.compressobj(1, wbits=31 if compression == "gzip" else 15)
    text = b64encode(b"".join([*map(packer.compress, blocks), packer.flush()])).decode()
    return f"<layer><data encoding='base64' compression='{compression}'>{text}</data></layer>"


def bomb(compression):
    return lambda folder: draft(folder, tileset(), packed_layer(compression, [MEGABYTE] * 48))


def bomb_under_full_layers(folder):
    full = packed_layer("zstd", [b"\1\0\0\0" * 512 * 512])
    return draft(folder, tileset(), full * 255, packed_layer("zstd", [MEGABYTE] * 2), width=512, height=512)


def long_file(folder):
    path = draft(folder, FLAT)
    os.truncate(path, (64 << 20) + 1)
    return path


def long_tileset(folder):
    long_file(folder).rename(folder / "long.tsx")
    return draft(folder, "<tileset firstgid='1' source='long.tsx'/>")


def entities(folder):
    path = draft(folder, FLAT, "&e9;")
    path.write_text(f"<!DOCTYPE map [<!ENTITY e0 'ha'>{LAUGHS}]>{path.read_text()}", "utf-16")
    return path


def huge_chunk(folder):
    return draft(folder, tileset(), layer("<chunk x='0' y='0' width='99999' height='99999'/>"), infinite=1)


OVERSIZED_MAPS = {
    "513 tiles a side": (lambda folder: draft(folder, FLAT, height=513), "512"),
    "a huge layer": (lambda folder: draft(folder, tileset(), layer("1", width=99999, height=99999)), "512"),
    "chunks far apart": (lambda folder: draft(folder, tileset(), layer(FAR_CHUNKS), infinite=1), "512"),
    "a huge chunk": (huge_chunk, "512"),
    "257 layers": (lambda folder: draft(folder, FLAT, layer("1,1,1") * 255, objects()), "256"),
    "groups 33 deep": (lambda folder: draft(folder, "<group>" * 33, FLAT, "</group>" * 33), "32"),
    "groups 100000 deep": (lambda folder: draft(folder, "<group>" * 100_000), "32"),
    "201 units": (lambda folder: draft(folder, FLAT, objects(thing("unit") * 201)), "200"),
    "501 props": (lambda folder: draft(folder, FLAT, objects(POOL * 501)), "500"),
    "1001 triggers": (lambda folder: draft(folder, FLAT, objects(TRIGGER * 1001)), "1000"),
    "1001 properties": (
        lambda folder: draft(folder, props(**{f"p{n}": n for n in range(1001)}), FLAT),
        "1000",
    ),
    "an endless tag": (lambda folder: draft(folder, FLAT, note="x" * (5 << 20)), "4 MB"),
    "many goals": (lambda folder: draft(folder, FLAT, objects(thing("goal") * 1025)), "1024"),
    "a long file": (long_file, "64 MB"),
    "a long tileset": (long_tileset, "64 MB"),
    "entities": (entities, "entities"),
    "a bomb under 255 full layers": (bomb_under_full_layers, "more than"),
    **{f"a {name} bomb": (bomb(name), "more than") for name in ("zlib", "gzip", "zstd")},
}
