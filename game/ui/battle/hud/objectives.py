"""What each side is told of the objective: what to do, how it stands, and why the battle ended."""

from collections.abc import Sequence

from game.level.grid import Tile
from game.level.names import the_landmark
from game.rules.model.events import Ending
from game.rules.model.units import REPORT, Unit
from game.rules.model.view import View
from game.rules.objectives import DRAW_ROUNDS, LAST_ROUND, objective_tiles, rounds_needed
from game.rules.wording import Wording
from game.terms import Objective, Side
from game.text import tr, trn


def task(wording: Wording, view: View) -> str:
    ours, needed = view.side is Side.PLAYER, rounds_needed(view.board)
    match view.board.objective:
        case Objective.SCOUT:
            return _carry(view) if view.progress else _scout(wording, view)
        case Objective.HOLD if ours:
            return trn(
                "Hold the marked ground: {held} of {count} round",
                "Hold the marked ground: {held} of {count} rounds",
                needed,
                held=view.progress,
            )
        case Objective.HOLD:
            return trn(
                "Break the hold on the marked ground: {held} of {count} round",
                "Break the hold on the marked ground: {held} of {count} rounds",
                needed,
                held=view.progress,
            )
        case Objective.SURVIVE:
            left = max(needed - view.round + 1, 1)
            if ours:
                return trn("Survive {count} more round", "Survive {count} more rounds", left)
            return trn(
                "Leave nobody standing within {count} round",
                "Leave nobody standing within {count} rounds",
                left,
            )
        case Objective.SLAY:
            return _slay(view)
        case Objective.ESCAPE if ours:
            return tr("Get everyone to the exit: {there} of {all}", **_in_the_exit(view, view.own))
        case Objective.ESCAPE:
            return tr("Let nobody reach the exit")
        case Objective.ESCORT:
            return _escort(view)
    return wording.side(view.board, view.side.opponent).defeat_all


def _scout(wording: Wording, view: View) -> str:
    board, texts = view.board, wording.objectives
    contested = any(
        unit.side is Side.ENEMY and not unit.downed and unit.tile in board.summit
        for unit in view.units.values()
    )
    landmark = the_landmark(board.landmark.kind if board.landmark else None)
    if view.side is Side.ENEMY:
        return tr("Let nobody scout {landmark}", landmark=landmark)
    return tr(texts.clear_summit if contested else texts.scout, landmark=landmark)


def _carry(view: View) -> str:
    ours = view.side is Side.PLAYER
    if report_is_dropped(view):
        return tr("Pick up the report: stop beside it") if ours else tr("Let nobody reach the fallen report")
    carriers = [unit.name for unit in view.units.values() if REPORT in unit.statuses]
    if len(carriers) != 1:
        return tr("Bring the report to the exit") if ours else tr("Let nobody reach the exit")
    if ours:
        return tr("{unit} has the report: bring it to the exit", unit=carriers[0])
    return tr("{unit} has the report: keep it from the exit", unit=carriers[0])


def _slay(view: View) -> str:
    known = len(marked_units(view)) + len(marked_props(view))
    if name := view.sole_target:
        if view.side is Side.ENEMY:
            return tr("Protect {unit}", unit=name)
        return tr("Slay {unit}", unit=name) if known else tr("Find and slay {unit}", unit=name)
    if view.side is Side.ENEMY:
        return trn("Protect the marked target", "Protect the marked targets: {count} left", known)
    if view.winner == "player":
        return tr("Every target is destroyed.")
    if not known:
        return tr("Find the marked targets, and destroy them")
    return trn(
        "Destroy every marked target: {count} known", "Destroy every marked target: {count} known", known
    )


def _escort(view: View) -> str:
    escorted = marked_units(view)
    if view.side is Side.ENEMY:
        if len(escorted) == 1:
            return tr("Kill {unit} short of the exit", unit=escorted[0].name)
        return tr("Kill one of the escorted short of the exit")
    if len(escorted) == 1:
        return tr("Bring {unit} to the exit alive", unit=escorted[0].name)
    return tr("Bring the escorted to the exit alive: {there} of {all}", **_in_the_exit(view, escorted))


def _in_the_exit(view: View, units: Sequence[Unit]) -> dict[str, int]:
    return {"there": sum(unit.tile in view.board.exit for unit in units), "all": len(units)}


def report_is_dropped(view: View) -> bool:
    return any(prop.type == REPORT for prop in view.props.values())


def mark_of(view: View, unit: Unit) -> str | None:
    """Return the icon of a unit that is to be slain or escorted."""
    if unit.target and unit.side is Side.ENEMY:
        return "target" if view.board.objective is Objective.SLAY and not unit.downed else None
    return "flag" if unit.target and view.board.objective is Objective.ESCORT else None


def marked_units(view: View) -> list[Unit]:
    return [unit for unit in view.units.values() if mark_of(view, unit)]


def marked_props(view: View) -> list[Tile]:
    slaying = view.board.objective is Objective.SLAY
    return [prop.tile for prop in view.props.values() if prop.target and slaying]


def flagged_tiles(view: View) -> frozenset[Tile]:
    """Return the ground to walk to. A target has a mark of its own instead."""
    sighted = view.board.objective is Objective.SLAY and (marked_units(view) or marked_props(view))
    return frozenset() if sighted else objective_tiles(view)


def rounds_to_deadline(view: View) -> int | None:
    """Count the rounds that are left, this one included."""
    return None if view.board.deadline is None else max(view.board.deadline - view.round + 1, 1)


def arrivals(view: View) -> str:
    """Say who will arrive as the next round begins."""
    foes = sum(each.side is not view.side for each in view.arrivals)
    if foes:
        return trn(
            "{count} enemy arrives next round, on the marked tile.",
            "{count} enemies arrive next round, on the marked tiles.",
            foes,
        )
    return trn(
        "{count} friend arrives next round, on the marked tile.",
        "{count} friends arrive next round, on the marked tiles.",
        len(view.arrivals),
    )


def why_it_ended(wording: Wording, view: View, to_both_sides: bool = False) -> str:
    """`to_both_sides` is for two people at one screen, one of whom has won."""
    match view.ending or _likely_ending(view):
        case "stalemate" if view.round >= LAST_ROUND:
            return tr("The battle has gone on too long.")
        case "stalemate":
            return trn(
                "Nobody was hurt for {count} round.", "Nobody was hurt for {count} rounds.", DRAW_ROUNDS
            )
        case "trigger":
            won = to_both_sides or view.winner == view.side
            return tr("The battle is won.") if won else tr("The battle is lost.")
        case "deadline":
            return tr("Time ran out.")
        case "escort":
            dead = [unit.name for unit in view.fallen if unit.target and unit.side is Side.PLAYER]
            return tr("{unit} died under escort.", unit=dead[0]) if dead else tr("One of the escorted died.")
        case "objective" if view.board.objective is Objective.SLAY:
            return tr("Every target is destroyed.")
        case "objective" if view.board.objective is Objective.ESCORT:
            return tr("The escorted reached the exit.")
        case "objective":
            reasons = {
                Objective.SCOUT: tr("The report came home."),
                Objective.HOLD: tr("The ground was held."),
                Objective.SURVIVE: tr("The attack is over."),
            }
            return reasons.get(view.board.objective) or tr("All who stood got away.")
    if view.winner in (None, "draw"):
        return tr("Nobody is left standing.")
    return wording.side(view.board, Side(view.winner).opponent).none_left


def _likely_ending(view: View) -> Ending:
    """An old save does not say, but it had only three objectives."""
    board = view.board
    home = any(unit.side is Side.PLAYER and unit.tile in board.exit for unit in view.units.values())
    held = board.objective is Objective.HOLD and view.progress >= rounds_needed(board)
    if view.winner == "player" and (held or (board.objective is Objective.SCOUT and view.progress and home)):
        return "objective"
    return "stalemate" if view.winner == "draw" else "rout"
