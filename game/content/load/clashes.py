"""Finds the faults that lie between two definitions."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from game.content.abilities import Target
from game.content.effects import ChangeTerrain, GiveStatus
from game.content.load.errors import Place
from game.terms import RulesName
from game.text import tr

TRAIT_TABLES = ("traits", "statuses", "items", "promotions")
ENDED_BY_DUNGEON = ("prone", "pinned")


def clashes(
    rules: RulesName,
    own: Mapping[str, Mapping[str, Any]],
    merged: Mapping[str, Mapping[str, Any]],
    place_of: Callable[[str, str], Place],
) -> Iterator[tuple[Place, str]]:
    """`own` are a pack's definitions by table, and `merged` those with all beneath them."""
    for table in TRAIT_TABLES:
        for name in own[table]:
            for other in TRAIT_TABLES:
                if other != table and name in merged[other]:
                    yield place_of(table, name), tr("this id is already among the {table}.", table=other)
    for name, status in own["statuses"].items():
        if status.reacts_with and merged["abilities"][status.reacts_with].target is not Target.ENEMY:
            fault = tr("it must be an ability whose target is an enemy.")
            yield place_of("statuses", name).at("reacts_with"), fault
    for name, ability in own["abilities"].items():
        for number, effect in enumerate(ability.effects, 1):
            place = place_of("abilities", name).at(f"effects[{number}]")
            if effect == ChangeTerrain():
                yield place, tr("it changes nothing. Give it a rise, a way or a cover.")
            elif isinstance(effect, GiveStatus) and effect.rounds > 1:
                by_rule = rules is RulesName.DUNGEON and effect.status in ENDED_BY_DUNGEON
                if by_rule or merged["statuses"][effect.status].stance:
                    yield (
                        place.at("rounds"),
                        tr("this status always ends by its bearer's next turn. Remove the key."),
                    )
