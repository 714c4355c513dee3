"""The rows of a forecast that say what an order would do, read from its effects alone."""

from collections.abc import Iterator

from game.rules.forecast import Forecast, Prospect, forecast
from game.rules.model import events as ev
from game.rules.model.options import Option
from game.rules.model.units import PRONE
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr, trn
from game.ui.battle.hud.labels import span
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Entry, Note, Row
from game.ui.toolkit.widgets import percent

MOST_ROWS = 5
"""Of each kind, so that the card of a large area stays on screen."""


def outcome_rows(rules: Ruleset, view: View, option: Option) -> Iterator[Row]:
    found = forecast(rules, view, option)
    notes = [note for event, _ in found.events if (note := _event_note(rules, view, option, event))]
    others = []
    yield from _capped(list(dict.fromkeys(notes)))
    for name, prospect in found.prospects.items():
        if name == option.mover:
            yield from _mishap_rows(found, prospect)
        elif name == option.target:
            yield from _target_rows(prospect)
        else:
            others.append(_bystander_row(rules, view, option, name, prospect))
    yield from _capped(others)


def _capped(rows: list[Row]) -> list[Row]:
    more = len(rows) - MOST_ROWS + 1
    return (
        rows
        if more <= 1
        else [*rows[: MOST_ROWS - 1], Note(trn("And {count} more.", "And {count} more.", more))]
    )


def _event_note(rules: Ruleset, view: View, option: Option, event: ev.Event) -> Row | None:
    board = view.board
    match event:
        case ev.Stepped(gait=ev.Gait.PUSHED_OFF):
            return _falls(event.unit, board.height(event.origin) - board.height(event.tile))
        case ev.Dropped():
            return _falls(event.unit, event.levels)
        case ev.Stepped(gait=ev.Gait.PUSHED):
            return Note(tr("{unit} is moved.", unit=event.unit), "push", theme.TEXT)
        case ev.Collided():
            if other := view.unit_at(event.tile):
                return Note(
                    tr("{unit} slams into {other}.", unit=event.unit, other=other.name), "push", theme.TEXT
                )
            return Note(tr("{unit} slams into what is behind.", unit=event.unit), "push", theme.TEXT)
        case ev.StatusSet(on=True) if not option.path and (
            status := rules.content.statuses.get(event.status)
        ):
            if status.shown and not (status.stance and event.unit == option.unit):
                return Note(
                    tr("{unit}: {status}.", unit=event.unit, status=tr(status.title)), status.icon, theme.TEXT
                )
        case ev.Spawned():
            return Note(tr("Calls up: {unit}.", unit=tr(event.unit.profile.title)), "summon", theme.TEXT)
        case ev.TerrainChanged():
            text = trn("Changes {count} tile.", "Changes {count} tiles.", len(event.tiles))
            return Note(text, "terrain", theme.TEXT)
    return None


def _falls(name: str, levels: int) -> Row:
    return Note(
        trn("{unit} falls {count} level.", "{unit} falls {count} levels.", levels, unit=name),
        "fall",
        theme.GOOD,
    )


def _target_rows(prospect: Prospect) -> Iterator[Row]:
    for reason, extra in prospect.extras:
        yield Entry(tr(reason), tr("+{amount} damage", amount=extra.notation), theme.GOOD)
    yield Entry(tr("Heals") if prospect.healing else tr("Damage"), span(prospect.least, prospect.most))
    if prospect.critical:
        yield Entry(
            tr("Critical, for up to {most}", most=prospect.critical_most),
            tr("{percent} of hits", percent=percent(prospect.critical)),
        )
    if prospect.death:
        yield Entry(tr("Chance to kill"), percent(prospect.death))


def _bystander_row(rules: Ruleset, view: View, option: Option, name: str, prospect: Prospect) -> Row:
    amount, unit = span(prospect.least, prospect.most), view.units.get(name)
    if not rules.content.abilities[option.action].effects:
        return Entry(tr("May carry on to {unit}", unit=name), amount)
    if prospect.healing:
        return Entry(tr("Heals {unit}", unit=name), amount)
    friend = unit is None or unit.side is view.side
    return Entry(tr("Damage to {unit}", unit=name), amount, theme.BAD if friend else theme.TEXT)


def _mishap_rows(found: Forecast, prospect: Prospect) -> Iterator[Row]:
    amount = span(prospect.least, prospect.most)
    prone = any(isinstance(event, ev.StatusSet) and event.status == PRONE for event in found.mishaps)
    text = tr("{amount} wounds, prone", amount=amount) if prone else tr("{amount} wounds", amount=amount)
    yield Entry(tr("If it fails"), text, theme.BAD)
    yield Entry(tr("Chance of dying"), percent(prospect.death), theme.BAD if prospect.death else theme.TEXT)
