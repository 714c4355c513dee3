"""What a caster does for its friends. Each use takes its turn and one of its tonics."""

from game.level.board import Board
from game.rules.model.actions import Action
from game.rules.model.chance import Amount
from game.rules.model.events import Acted, MeterSet
from game.rules.model.options import Effect, Mend, Option, Refusal, Ruling
from game.rules.model.units import Meter, Status, Unit
from game.rules.refusals import why_out_of_range, why_unseen
from game.rules.squad.aim import sight_range
from game.rules.squad.turn import finish, why_spent

SUPPORT_RANGE = 5
HEALING = Amount(dice=1, sides=3, bonus=2)
# A friend that has attacked or taken a stance has had its turn; only a runner can be urged on.
COMMITTED = frozenset({Status.REVEALED, Status.OVERWATCH, Status.HUNKERED})


def heal(board: Board, caster: Unit, friend: Unit) -> Ruling:
    if friend.health >= friend.profile.health:
        return Refusal(Action.HEAL, f"{friend.name} is unhurt.")
    return _aid(board, caster, friend, Action.HEAL, Mend(friend.name, HEALING))


def rally(board: Board, caster: Unit, friend: Unit) -> Ruling:
    if friend.left(Meter.ACTIONS) or friend.statuses & COMMITTED or friend.role is caster.role:
        return Refusal(Action.RALLY, "Only a comrade who spent both actions moving can be rallied.")
    return _aid(board, caster, friend, Action.RALLY, MeterSet(friend.name, Meter.ACTIONS, 1))


def why_no_aid(caster: Unit) -> str | None:
    return why_spent(caster) or (None if caster.left(Meter.RESERVE) else f"{caster.name} has no tonics left.")


def _aid(board: Board, caster: Unit, friend: Unit, action: Action, benefit: Effect) -> Ruling:
    reason = (
        why_no_aid(caster)
        or why_out_of_range(caster, SUPPORT_RANGE, friend)
        or why_unseen(board, caster, sight_range(board, caster), friend)
    )
    if reason:
        return Refusal(action, reason)
    effects = (
        finish(caster),
        MeterSet(caster.name, Meter.RESERVE, caster.left(Meter.RESERVE) - 1),
        Acted(caster.name, action, friend.tile, friend.name),
        benefit,
    )
    return Option(
        caster.name,
        action,
        friend.tile,
        effects,
        friend.name,
        price="1 tonic, ends the turn",
        ends_turn=True,
    )
