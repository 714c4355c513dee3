"""The authors' reference keeps up with the pack format, and its examples load."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.content import effects as do
from game.content import wayside
from game.content.abilities import Animation, Condition, Target, Tint
from game.content.load.build import KINDS
from game.content.packs import Manifest, art_names, built_in
from game.content.random_events import Where
from game.content.traits import Change, Modifier, Stat
from game.content.units import Weapon
from game.packs.listing import SHARED_SUFFIXES
from tests.packs import pack_of

DOCS = Path(__file__).parents[2] / "docs"
REFERENCE = "authors/packs/*.md"
ROAD_EVENTS = "developers/road-events.md"


def pages(pattern):
    return "\n".join(path.read_text("utf-8") for path in sorted(DOCS.glob(pattern)))


def unlisted(words, pattern):
    return set(words) - set(re.findall(r"`([\w.-]+)", pages(pattern)))


def keys(kinds, effects):
    fields = {key for kind in (*kinds, *get_args(effects)) for key in kind.__struct_fields__}
    return fields - {"id"} | {kind.__struct_config__.tag for kind in get_args(effects)}


def test_every_key_effect_and_word_is_listed():
    kinds = {*KINDS.values(), Manifest, Weapon, Modifier, Change} - {wayside.Trader}
    words = {*Condition, *Target, *Stat, *Where, *Animation, *Tint}
    assert unlisted(words | keys(kinds, do.UnitEffect | do.TileEffect), REFERENCE) == set()


def test_so_are_those_of_road_events():
    kinds = (wayside.RoadEvent, wayside.Choice, wayside.Who, wayside.Trader)
    assert unlisted({*wayside.Scene, *wayside.State, *keys(kinds, wayside.Effect)}, ROAD_EVENTS) == set()


@pytest.mark.parametrize("kind", ["figures", "icons", "sounds"])
def test_the_names_of_the_art_are_listed(kind):
    section = pages("authors/packs/art.md").split(f"### {kind.title()}\n")[1].split("###")[0]
    assert set(re.findall(r"`(\w+)`", section)) == set(art_names(kind))


def test_missiles_bursts_and_the_files_of_a_zip_are_listed():
    assert unlisted([*art_names("missiles"), *art_names("bursts")], "authors/packs/art.md") == set()
    assert unlisted(SHARED_SUFFIXES - {""}, "authors/packs/zips.md") == set()


@pytest.mark.parametrize("pattern", [REFERENCE, ROAD_EVENTS, "developers/extending.md"])
def test_the_examples_load_and_replace_nothing(pattern):
    examples = re.findall(r"```toml\n(.*?)```", pages(pattern), re.DOTALL)
    assert examples
    for rules, content in pack_of("\n".join(examples)).content.items():
        own, tables = built_in(rules), content.layers[-1].tables
        added = [(table, name) for table in tables if table != "defaults" for name in tables[table]]
        assert [name for table, name in added if name in getattr(own, table)] == []
