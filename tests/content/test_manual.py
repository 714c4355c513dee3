"""The manual keeps up with the game's own content."""

import re
from pathlib import Path

import pytest

from game.content.packs import built_in
from game.level.names import role_name
from game.terms import RulesName, Side

DOCS = Path(__file__).parents[2] / "docs"
SQUAD, DUNGEON = built_in(RulesName.SQUAD), built_in(RulesName.DUNGEON)


def page(name):
    return (DOCS / name).read_text("utf-8")


def own_abilities(content, profile):
    everyones = ("shoot", "melee", "hunker", "shove")
    return [content.abilities[it] for it in profile.abilities if it not in everyones]


def table_rows(text):
    """Return the cells of every row but the headings."""
    rows = re.findall(r"^\| (.*) \|$(?!\n\|-)", text, re.MULTILINE)
    return sorted(tuple(row.split(" | ")) for row in rows)


@pytest.mark.parametrize(("content", "name"), [(SQUAD, "forces.md"), (DUNGEON, "dungeon-forces.md")])
def test_each_type_is_listed_with_what_it_has(content, name):
    rows = []
    for by_side in content.units.values():
        profile = by_side[Side.PLAYER]
        has = (*own_abilities(content, profile), *map(content.traits.get, profile.traits))
        role = role_name(profile.role) + ", boss" * profile.boss
        rows.append((profile.title, role, ", ".join(each.title for each in has), profile.blurb.rstrip(".")))
    assert table_rows(page(f"players/rules/{name}")) == sorted(rows)


@pytest.mark.parametrize(("content", "rules"), [(SQUAD, "Squad"), (DUNGEON, "Dungeon")])
def test_the_id_of_each_type_ability_and_item_is_listed(content, rules):
    rows = []
    for kind, by_side in content.units.items():
        profile = by_side[Side.PLAYER]
        abilities = ", ".join(f"{it.title} `{it.id}`" for it in own_abilities(content, profile))
        rows.append((profile.title, f"`{kind}`", f"`{profile.role}`", abilities))
    for item in content.items.values():
        if not item.starts:
            rows.append((item.title, f"`{item.id}`", ", ".join(f"`{it}`" for it in item.abilities)))
    sections = page("authors/packs/ids.md").replace("\\*", "").split("\n## ")
    assert table_rows("\n".join(it for it in sections if it.startswith(rules))) == sorted(rows)


def test_each_prop_is_described():
    text = page("players/rules/board.md") + page("players/rules/crawl.md")
    props = [*SQUAD.props.values(), *DUNGEON.props.values()]
    assert [kind.id for kind in props if kind.title not in text] == []


@pytest.mark.parametrize(("content", "name"), [(SQUAD, "squad.md"), (DUNGEON, "dungeon.md")])
def test_each_branch_is_listed_with_its_promotions(content, name):
    for branch in content.branches.values():
        tiers = (", ".join(content.promotions[it].title for it in tier) for tier in branch.promotions)
        assert f"| {branch.title} | {' | '.join(tiers)} |" in page(f"players/rules/{name}")


def test_each_event_is_listed():
    text = page("players/rules/crawl.md")
    rows = [f"| {it.title} | {it.from_round}{', once' * it.once} |" for it in DUNGEON.events.values()]
    assert [row for row in rows if row not in text] == []
