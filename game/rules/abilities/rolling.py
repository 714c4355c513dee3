"""What damage and pushes do to props: they break, or they roll."""

from msgspec.structs import replace

from game.content.dice import Amount
from game.content.effects import ChangeTerrain, Damage, Push
from game.content.props import PropType
from game.level.board import HOLE
from game.level.grid import Tile
from game.rules.abilities import terrain
from game.rules.abilities.pushes import away_from
from game.rules.abilities.ways import heads, ways_ending_at
from game.rules.geometry.paths import squeezes
from game.rules.model.events import PropHurt, PropMoved
from game.rules.model.options import ApplyToProp, Effects, Harm
from game.rules.model.props import Prop
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Way


def affect(rules: Ruleset, view: View, apply: ApplyToProp) -> Effects:
    prop = view.props.get(apply.prop)
    if prop is None or prop.shut or (prop.solid and not prop.health):
        return ()
    if isinstance(apply.effect, Damage):
        return _hurt(prop, apply.effect.amount)
    return roll(rules, view, prop, away_from(apply.source, prop.tile)) if prop.tile != apply.source else ()


def _hurt(prop: Prop, amount: Amount) -> Effects:
    """A prop takes the middle of an amount, with no roll, so that a forecast of a chain is exact."""
    damage = sum(amount.span) // 2
    return (PropHurt(prop.id, damage),) if damage > 0 and not prop.shut else ()


def off_ramp(view: View, prop: Prop) -> Effects:
    """Roll a prop down the ramp that it has been put on, if it has."""
    board = view.board
    if board.way(prop.tile) is not Way.RAMP or view.unit_at(prop.tile):
        return ()
    return tuple(ApplyToProp(prop.id, Push(), head) for head in heads(board, board.tile_state(prop.tile))[:1])


def roll(rules: Ruleset, view: View, prop: Prop, direction: Tile) -> Effects:
    """Every level that it comes down starts its run afresh. Each cliff, and a crash, takes 1 health."""
    board, kind = view.board, rules.content.props[prop.type]
    here, path, left, knocks = prop.tile, tuple[Tile, ...](), kind.rolls, 0
    struck: Effects = ()
    while left and knocks < max(prop.health, 1):
        there = (here[0] + direction[0], here[1] + direction[1])
        drop, unit = board.height(here) - board.height(there), view.unit_at(there)
        if drop < 0 or board.height(there) == HOLE or squeezes(board, here, there) or (unit and unit.downed):
            knocks += 1
            break
        impact = _impact(kind, board.height(prop.tile) - board.height(there))
        if not board.standable(there):
            knocks, struck = knocks + 1, _crash(rules, view, there, impact) if impact else ()
            break
        here, path, left = there, (*path, there), kind.rolls if drop else left - 1
        knocks += drop > 1 or (drop == 1 and board.way(there) is not Way.RAMP)
        if unit:
            knocks, struck = max(prop.health, 1), (Harm(unit.name, impact),) if impact else ()
    # From a ladder's other end, no blade could reach it to clear the way.
    if path and Way.LADDER in ways_ending_at(rules, view, here):
        knocks = prop.health
    moved = (PropMoved(prop.id, path),) if path else ()
    hurt = (PropHurt(prop.id, knocks),) if knocks and prop.solid else ()
    return *moved, *hurt, *struck


def _impact(kind: PropType, levels: int) -> Amount | None:
    return kind.impact and replace(kind.impact, bonus=kind.impact.bonus + kind.impact_per_level * levels)


def _crash(rules: Ruleset, view: View, tile: Tile, impact: Amount) -> Effects:
    if tile in view.board.obstacles:
        return _hurt(view.props_at(tile)[0], impact)
    broken = terrain.changes(rules, view.board, ChangeTerrain(cover="break"), tile, tile, 0)
    return terrain.reshape(rules, view, broken)
