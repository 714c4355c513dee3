"""Turns a map's spawns into units."""

from collections.abc import Sequence
from itertools import cycle

from msgspec.structs import replace

from game.content.appearance import Appearance, Feature, Scar
from game.content.faces import appearance_from_name
from game.level.objects import Spawn
from game.rules.builds import outfitted
from game.rules.model.units import Meter, Unit
from game.rules.ruleset import Ruleset
from game.terms import Side


def recruit(rules: Ruleset, spawns: Sequence[Spawn]) -> list[Unit]:
    content = rules.content
    defaults = {
        (side, role): cycle(types)
        for side, roles in content.defaults.items()
        for role, types in roles.items()
    }
    carriers = {item: _carrier(spawns, item) for item in content.starting_items}
    units = []
    for spawn in spawns:
        chosen = spawn.type if spawn.type in content.units else next(defaults[spawn.side, spawn.role])
        assert chosen is not None
        unit = rules.new_unit(spawn.name, spawn.side, chosen, spawn.tile)
        profile = replace(
            unit.profile, appearance=_appearance(spawn, unit.profile.appearance), **spawn.overrides
        )
        items = frozenset(
            item
            for item in content.items
            if (carriers[item] == spawn.name if item in carriers else spawn.items.get(item))
        )
        meters = {Meter.RESERVE: profile.power}
        unit = replace(
            unit, profile=profile, health=profile.health, statuses=items, meters=meters, target=spawn.target
        )
        unit = outfitted(rules, unit, spawn.promotions, spawn.traits)
        # A later roster may give less health than the wounds that a save holds.
        units.append(replace(unit, health=max(1, unit.health - spawn.wounds), behaviour=spawn.behaviour))
    return units


def _appearance(spawn: Spawn, of_type: Appearance | None) -> Appearance | None:
    """What a pack says of a type comes first, but a scar that was earned on the way still shows."""
    if of_type is None:
        return spawn.appearance
    own = spawn.appearance or Appearance()
    lost_eye = own.scar is Scar.EYE and own.feature is Feature.EYEPATCH
    face = of_type.over(Appearance(scar=own.scar))
    return appearance_from_name(spawn.name, replace(face, feature=own.feature) if lost_eye else face)


def _carrier(spawns: Sequence[Spawn], item: str) -> str | None:
    """Name the player's unit that a map gives an item to, or else the first that it does not deny it."""
    party = [spawn for spawn in spawns if spawn.side is Side.PLAYER]
    given = [spawn.name for spawn in party if spawn.items.get(item)]
    return next(iter(given or [spawn.name for spawn in party if item not in spawn.items]), None)
