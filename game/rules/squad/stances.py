"""Overwatch and hunkering: ending a turn ready for the enemy's."""

from game.level.board import Board
from game.rules.model.actions import Action
from game.rules.model.events import Acted, Gait, StatusSet, Stepped
from game.rules.model.options import Option, Refusal, Ruling
from game.rules.model.units import Status, Unit
from game.rules.model.view import View
from game.rules.refusals import why_unseen
from game.rules.squad.aim import sight_range
from game.rules.squad.attacks import attack
from game.rules.squad.cover import cover_against
from game.rules.squad.turn import ENDS_TURN, finish, why_spent
from game.terms import Way


def can_watch(unit: Unit) -> bool:
    """Overwatch covers all that a unit sees, so it takes a weapon that reaches as far."""
    return unit.profile.ranged is not None and unit.profile.ranged.range is None


def overwatch(board: Board, unit: Unit) -> Ruling:
    if board.way(unit.tile) is Way.LADDER:
        return Refusal(Action.OVERWATCH, "Nobody can keep watch from a ladder's tile.")
    return _stance(unit, Action.OVERWATCH, Status.OVERWATCH)


def hunker(unit: Unit) -> Ruling:
    return _stance(unit, Action.HUNKER, Status.HUNKERED)


def _stance(unit: Unit, action: Action, status: Status) -> Ruling:
    if reason := why_spent(unit):
        return Refusal(action, reason)
    effects = (finish(unit), StatusSet(unit.name, status, on=True), Acted(unit.name, action, unit.tile))
    return Option(unit.name, action, unit.tile, effects, price=ENDS_TURN, ends_turn=True)


def overwatch_shots(view: View, step: Stepped) -> list[Option]:
    """Return the shots that a step sets off, at the odds of the tile stepped onto."""
    board, mover = view.board, view.units[step.unit]
    shots = []
    for watcher in view.foes_of(mover):
        gun = watcher.profile.ranged
        if gun is None or Status.OVERWATCH not in watcher.statuses:
            continue
        if why_unseen(board, watcher, sight_range(board, watcher), mover) is None:
            cover = None if step.gait is Gait.LADDER else cover_against(board, step.tile, watcher.tile)
            shots.append(attack(board, watcher, gun, mover, cover, reaction=True))
    return shots
