"""Chooses who fights: the squad's members, and the enemy's groups and waves. It places nobody."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, cycle, islice

from game.generate.encounter.missions import Troops, tables
from game.generate.factions import Faction
from game.generate.rng import Rng
from game.level.objects import Spawn
from game.rules.registry import ruleset
from game.terms import Role, RulesName, Side

UNPLACED = (0, 0)
DUNGEON_PARTY = (Role.FIGHTER, Role.SHOOTER, Role.SCOUT, Role.CASTER, Role.LANCER)


def role_of(unit_type: str, side: Side) -> Role:
    return ruleset(RulesName.SQUAD).content.units[unit_type][side].role


def default_types(roles: Sequence[Role]) -> list[str]:
    """Return the player's Squad type for each role."""
    defaults = ruleset(RulesName.SQUAD).content.defaults[Side.PLAYER]
    return [defaults[role][0] for role in roles]


def draw_squad(rng: Rng, big: bool) -> list[str]:
    table = tables().squad
    core = [rng.pick(choices) for choices in table.core]
    return [*rng.shuffled(table.pool)[: table.size["big" if big else "small"] - len(core)], *core]


def named_squad(types: Sequence[str], escort: bool = False) -> list[Spawn]:
    """Name a squad's members, and add the one that it escorts."""
    table = tables().squad
    spare = iter(table.spare_names)
    members: list[Spawn] = []
    # The one escorted is named first, so that a briefing is right whoever else comes.
    for unit_type in [table.escorted] * escort + list(types):
        name = table.names.get(unit_type)
        if name is None or any(member.name == name for member in members):
            name = next(spare)
        members.append(Spawn(name, Side.PLAYER, role_of(unit_type, Side.PLAYER), UNPLACED, type=unit_type))
    if not escort:
        return members
    return [*members[1:], replace(members[0], target=True, overrides=table.escorted_numbers)]


class Muster:
    """Deals out a faction's units, each with a name of its own."""

    def __init__(self, faction: Faction, rng: Rng) -> None:
        self._names = numbered(rng.shuffled(faction.names))
        groups = rng.shuffled(faction.groups)
        # Under Dungeon only a shooter is sure of a ranged weapon, so one leads the first group.
        first = next(group for group in groups if role_of(group[0], Side.ENEMY) is Role.SHOOTER)
        self._groups = cycle([first, *(group for group in groups if group is not first)])
        self._reserves = {"siege": cycle(faction.siege), "hunters": cycle(faction.hunters)}

    def unit(self, kind: str) -> Spawn:
        return Spawn(next(self._names), Side.ENEMY, role_of(kind, Side.ENEMY), UNPLACED, type=kind)

    def group(self, size: int, troops: Troops = "groups") -> list[Spawn]:
        kinds = self._reserves.get(troops) or chain.from_iterable(self._groups)
        return [self.unit(kind) for kind in islice(kinds, size)]


def numbered(names: Sequence[str]) -> Iterator[str]:
    for number in count(1):
        yield from (name if number == 1 else f"{name} {number}" for name in names)
