"""The rows of a card that say what statuses a unit has, and for how long."""

from game.content.traits import Item, Status
from game.rules.abilities.statuses import turns_left
from game.rules.abilities.tooltips import status_numbers
from game.rules.model.units import DOWNED, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import sentences, tr, trn
from game.ui.battle.hud import labels
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note, Row


def status_rows(rules: Ruleset, view: View, unit: Unit) -> list[Row]:
    return [_row(rules, view, unit, status) for status in labels.shown_statuses(rules, unit)]


def timed_status_rows(rules: Ruleset, view: View, unit: Unit) -> list[Row]:
    return [
        _row(rules, view, unit, each) for each in labels.shown_statuses(rules, unit) if each.id in unit.timers
    ]


def _row(rules: Ruleset, view: View, unit: Unit, status: Status | Item) -> Row:
    text = labels.status_name(status)
    if status.id == DOWNED:
        return Note(
            tr("{when}, unless revived.", when=labels.time_to_live(view, unit)), status.icon, theme.BAD
        )
    if isinstance(status, Status) and status.id in unit.timers:
        turns = turns_left(view, unit, status.id)
        text = trn("{status} for {count} turn.", "{status} for {count} turns.", turns, status=text)
        text = sentences(text, *status_numbers(rules, status))
    elif isinstance(status, Status) and status.hint:
        text = tr("{title}. {blurb}", title=text, blurb=tr(status.hint))
    return Note(text, status.icon, theme.TEXT)
