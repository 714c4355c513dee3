"""What casters do with Power. A pin stops none of it."""

from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import Tile
from game.rules.dungeon.attacks import from_above
from game.rules.dungeon.budget import ENDS_TURN, finish, halt, why_prone, why_spent
from game.rules.dungeon.climbing import why_no_landing
from game.rules.dungeon.dice import D6, plain_check
from game.rules.dungeon.pinning import forfeit_escape
from game.rules.model.actions import Action
from game.rules.model.chance import Amount, Purpose
from game.rules.model.events import Acted, Gait, MeterSet, StatusSet, Stepped
from game.rules.model.options import Attempt, Effects, Harm, Mend, Option, Refusal, Ruling
from game.rules.model.perks import Perk
from game.rules.model.units import Meter, Status, Unit
from game.rules.model.view import View
from game.rules.refusals import why_out_of_range, why_unseen
from game.terms import Role, Side

LEVITATE_POWER = 4
UPDRAUGHT_POWER = 1
BOLT_POWER = 2
HEAL_POWER = 3
SPELL_RANGE = 6
BOLT_HITS_ON = 3
BOLT_DAMAGE = Amount(dice=1, sides=D6, bonus=3)
HEALING = Amount(dice=1, sides=D6)


def can_levitate(unit: Unit) -> bool:
    return unit.role is Role.CASTER and unit.side is Side.PLAYER


def levitate_power(caster: Unit) -> int:
    return UPDRAUGHT_POWER if caster.has(Perk.UPDRAUGHT) else LEVITATE_POWER


def levitate(view: View, caster: Unit, warrior: Unit, tile: Tile) -> Ruling:
    """Rule on floating a Warrior to one of that Warrior's `walls_around`."""
    reason = (
        why_no_levitation(caster)
        or why_unseen(view.board, caster, caster.profile.sight, warrior)
        or why_no_landing(view, warrior, tile)
    )
    if reason:
        return Refusal(Action.LEVITATE, reason)
    effects: Effects = (
        *_pay(caster, levitate_power(caster)),
        halt(warrior),
        forfeit_escape(warrior),
        Acted(caster.name, Action.LEVITATE, tile, warrior.name),
        Stepped(warrior.name, warrior.tile, tile, Gait.FLOAT),
    )
    price = _price(caster, levitate_power(caster))
    return Option(caster.name, Action.LEVITATE, tile, effects, warrior.name, path=(tile,), price=price)


def bolt(board: Board, caster: Unit, target: Unit) -> Ruling:
    """Rule on the attack spell, which takes no heed of height or armour."""
    if reason := why_no_spell(caster, BOLT_POWER) or _why_beyond(board, caster, target):
        return Refusal(Action.SPELL, reason)
    damage = replace(BOLT_DAMAGE, bonus=BOLT_DAMAGE.bonus - target.profile.toughness)
    harm = from_above(board, caster, Perk.PLUNGING_SHOT, target, Harm(target.name, damage))
    attempt = Attempt(caster.name, plain_check(Purpose.SPELL, BOLT_HITS_ON), (harm,))
    effects: Effects = (
        *_pay(caster, BOLT_POWER),
        *finish(caster),
        StatusSet(caster.name, Status.REVEALED, on=True),
        Acted(caster.name, Action.SPELL, target.tile, target.name),
        attempt,
    )
    price = f"{_price(caster, BOLT_POWER)}, {ENDS_TURN}"
    return Option(
        caster.name,
        Action.SPELL,
        target.tile,
        effects,
        target.name,
        check=attempt.check,
        price=price,
        ends_turn=True,
    )


def heal(board: Board, caster: Unit, friend: Unit) -> Ruling:
    if friend.health >= friend.profile.health:
        return Refusal(Action.HEAL, f"{friend.name} is unhurt.")
    if reason := why_no_spell(caster, HEAL_POWER) or _why_beyond(board, caster, friend):
        return Refusal(Action.HEAL, reason)
    effects: Effects = (
        *_pay(caster, HEAL_POWER),
        *finish(caster),
        Acted(caster.name, Action.HEAL, friend.tile, friend.name),
        Mend(friend.name, HEALING),
    )
    price = f"{_price(caster, HEAL_POWER)}, {ENDS_TURN}"
    return Option(caster.name, Action.HEAL, friend.tile, effects, friend.name, price=price, ends_turn=True)


def why_no_levitation(caster: Unit) -> str | None:
    return why_prone(caster) or _why_drained(caster, levitate_power(caster))


def why_no_spell(caster: Unit, cost: int) -> str | None:
    """Say why a caster cannot cast a spell that takes the place of its attack, if so."""
    return why_spent(caster) or _why_drained(caster, cost)


def _why_drained(caster: Unit, cost: int) -> str | None:
    power = caster.left(Meter.POWER) + caster.left(Meter.RESERVE)
    return f"It takes {cost} Power, and {caster.name} has {power}." if power < cost else None


def _why_beyond(board: Board, caster: Unit, target: Unit) -> str | None:
    return why_out_of_range(caster, SPELL_RANGE, target) or why_unseen(
        board, caster, caster.profile.sight, target
    )


def _from_reserve(caster: Unit, cost: int) -> int:
    return max(0, cost - caster.left(Meter.POWER))


def _pay(caster: Unit, cost: int) -> tuple[MeterSet, ...]:
    return (
        MeterSet(caster.name, Meter.POWER, max(0, caster.left(Meter.POWER) - cost)),
        MeterSet(caster.name, Meter.RESERVE, caster.left(Meter.RESERVE) - _from_reserve(caster, cost)),
    )


def _price(caster: Unit, cost: int) -> str:
    reserve = _from_reserve(caster, cost)
    return f"{cost} Power ({reserve} from reserve)" if reserve else f"{cost} Power"
