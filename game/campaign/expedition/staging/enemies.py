"""Recasts a generated board's enemies as one group of the region's faction or horde."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from game.campaign.expedition.state import BattleStop, Expedition
from game.campaign.expedition.tables.regions import Region
from game.generate.encounter.roster import numbered
from game.generate.rng import Rng
from game.level.board import Board
from game.level.objects import Spawn
from game.terms import Side


def group_at(expedition: Expedition, region: Region, stop: BattleStop) -> tuple[str, ...]:
    """Return the types that a stop's enemies are dealt from, in turn."""
    groups = region.enemy(expedition.rules).groups
    return groups[stop.group % len(groups)]


def recast(
    board: Board, expedition: Expedition, region: Region, stop: BattleStop, taken: Collection[str]
) -> Board:
    """`taken` is the names that are in use on the player's side."""
    enemy, content = region.enemy(expedition.rules), expedition.ruleset.content
    # Battles take the two halves of the names in turn, so that no name is met twice running.
    half = Rng(f"names {expedition.seed}").shuffled(enemy.names)[len(expedition.battles) % 2 :: 2]
    names = (name for name in numbered(Rng(f"names {stop.seed}").shuffled(half)) if name not in taken)
    types = cycle(group_at(expedition, region, stop))

    def cast(spawns: Sequence[Spawn]) -> Iterator[Spawn]:
        foes = [each for each in spawns if each.side is Side.ENEMY]
        bosses = [each for each in foes if each.target and stop.boss]
        dealt = list(islice(types, len(foes) - len(bosses)))
        for spawn in spawns:
            if spawn.side is Side.PLAYER:
                yield spawn
                continue
            if spawn in bosses:
                kind = region.boss(expedition.rules)
            else:
                # A post was chosen for its role: a shooter's is a perch.
                kind = min(dealt, key=lambda each: content.units[each][Side.ENEMY].role is not spawn.role)
                dealt.remove(kind)
            yield replace(spawn, name=next(names), type=kind, role=content.units[kind][Side.ENEMY].role)

    return replace(
        board,
        spawns=tuple(cast(board.spawns)),
        layers=tuple(replace(layer, spawns=tuple(cast(layer.spawns))) for layer in board.layers),
        props=tuple(prop for prop in board.props if prop.type in content.props),
        enemy_name=enemy.title,
    )
