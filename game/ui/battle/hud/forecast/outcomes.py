"""The rows of a forecast that say what an order would do, read from its effects alone."""

from collections.abc import Iterator, Sequence

from game.analysis.chain import Chain
from game.rules.forecast import Forecast, Prospect
from game.rules.model import events as ev
from game.rules.model.options import Option
from game.rules.model.units import PRONE, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr, trn
from game.ui.battle.hud.forecast.chain_notes import chain_notes
from game.ui.battle.hud.labels import healing_span, span
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Entry, Note, Row
from game.ui.toolkit.widgets import percent, signed

MOST_ROWS = 6
"""Of each kind, so that the card of a large area stays on screen."""


def outcome_rows(rules: Ruleset, view: View, option: Option, found: Forecast, chain: Chain) -> Iterator[Row]:
    yield from _capped(chain_notes(rules, view, option, found, chain))
    others = []
    for name, prospect in found.prospects.items():
        unit = view.units.get(name)
        if unit and name == option.mover:
            yield from _mishap_rows(unit, found, prospect)
        elif unit and name == option.target:
            yield from _target_rows(unit, prospect)
        elif unit and prospect.healing:
            amount = healing_span(unit, prospect.least, prospect.most)
            others += [Entry(tr("Heals {unit}", unit=name), amount)] if amount else []
        elif prospect.most and not prospect.healing:
            others.append(_bystander_row(rules, view, option, name, prospect))
    # Harm to friends comes first, so that it is never what is left out.
    yield from _capped(sorted(others, key=lambda row: row.colour != theme.BAD))


def risk_row(unit: Unit, chance: float) -> Row:
    name = tr("Chance of being downed") if unit.can_be_downed else tr("Chance of dying")
    return Entry(name, percent(chance), theme.BAD if chance else theme.TEXT)


def _capped(rows: Sequence[Row]) -> Sequence[Row]:
    more = len(rows) - MOST_ROWS + 1
    if more <= 1:
        return rows
    return [*rows[: MOST_ROWS - 1], Note(trn("And {count} more.", "And {count} more.", more))]


def _target_rows(unit: Unit, prospect: Prospect) -> Iterator[Row]:
    for reason, extra in prospect.extras:
        amount = f"+{extra.notation}" if extra.dice else signed(extra.bonus)
        yield Entry(
            tr(reason), tr("{amount} damage", amount=amount), theme.BAD if extra.bonus < 0 else theme.GOOD
        )
    if not prospect.healing:
        yield Entry(tr("Damage"), span(prospect.least, prospect.most))
    elif regained := healing_span(unit, prospect.least, prospect.most):
        yield Entry(tr("Heals"), regained)
    if prospect.critical:
        yield Entry(
            tr("Critical, for up to {most}", most=prospect.critical_most),
            tr("{percent} of hits", percent=percent(prospect.critical)),
        )
    if prospect.death and not prospect.healing:
        yield Entry(
            tr("Chance to down") if unit.can_be_downed else tr("Chance to kill"), percent(prospect.death)
        )


def _bystander_row(rules: Ruleset, view: View, option: Option, name: str, prospect: Prospect) -> Entry:
    amount, unit = span(prospect.least, prospect.most), view.units.get(name)
    if not rules.content.abilities[option.action].effects:
        return Entry(tr("May carry on to {unit}", unit=name), amount)
    downs, chance = unit is not None and unit.can_be_downed, percent(prospect.death)
    if chance == percent(1):
        amount = tr("{amount}, downs", amount=amount) if downs else tr("{amount}, kills", amount=amount)
    elif prospect.death and downs:
        amount = tr("{amount}, {chance} to down", amount=amount, chance=chance)
    elif prospect.death:
        amount = tr("{amount}, {chance} to kill", amount=amount, chance=chance)
    friend = unit is None or unit.side is view.side
    colour = theme.BAD if friend else theme.TEXT
    return Entry(tr("Damage to {unit}", unit=name), amount, colour, theme.BAD if friend else theme.MUTED)


def _mishap_rows(unit: Unit, found: Forecast, prospect: Prospect) -> Iterator[Row]:
    amount = span(prospect.least, prospect.most)
    prone = any(isinstance(event, ev.StatusSet) and event.status == PRONE for event in found.mishaps)
    text = tr("{amount} wounds, prone", amount=amount) if prone else tr("{amount} wounds", amount=amount)
    yield Entry(tr("If it fails"), text, theme.BAD)
    yield risk_row(unit, prospect.death)
