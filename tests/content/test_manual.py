"""The manual keeps up with the pack format and with the game's own content."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.content import effects as do
from game.content.abilities import Condition, Target
from game.content.load.build import KINDS
from game.content.packs import built_in
from game.content.traits import Stat
from game.terms import RulesName, Side
from tests.packs import pack_of

DOCS = Path(__file__).parents[2] / "docs"
SQUAD = built_in(RulesName.SQUAD)


def page(name):
    return (DOCS / name).read_text("utf-8")


def test_every_key_effect_and_word_of_the_pack_format_is_listed():
    effects = get_args(do.UnitEffect | do.TileEffect)
    words = {key for kind in (*KINDS.values(), *effects) for key in kind.__struct_fields__} - {"id"}
    words |= {kind.__struct_config__.tag for kind in effects} | {*Condition, *Target, *Stat}
    assert words - set(re.findall(r"`(\w+)", page("packs.md"))) == set()


@pytest.mark.parametrize("name", ["packs.md", "architecture.md"])
def test_the_examples_load_and_replace_nothing(name):
    examples = re.findall(r"```toml\n(.*?)```", page(name), re.DOTALL)
    tables = pack_of("\n".join(examples)).content[RulesName.SQUAD].layers[-1].tables
    assert len(tables) > 1
    assert [name for table, added in tables.items() for name in added if name in getattr(SQUAD, table)] == []


def test_each_type_is_listed_with_what_it_has():
    text = page("rules/forces.md")
    rows = dict(re.findall(r"^\| `(\w+)`\S* \| [^|]+ \| ([^|]*) \|", text, re.MULTILINE))
    has = {}
    for name, by_side in SQUAD.units.items():
        profile = by_side[Side.PLAYER]
        own = [
            SQUAD.abilities[it] for it in profile.abilities if it not in ("shoot", "melee", "hunker", "shove")
        ]
        has[name] = ", ".join(each.title for each in (*own, *map(SQUAD.traits.get, profile.traits)))
        assert all(f"`{each.id}`" in text for each in own if each.id not in ("overwatch", "heal", "rally"))
    assert rows == has


def test_each_prop_is_described():
    assert [kind.id for kind in SQUAD.props.values() if kind.title not in page("rules/board.md")] == []
