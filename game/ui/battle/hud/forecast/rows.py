"""What the card beside a target says: each order's chance, its reasons and what is at stake."""

from collections.abc import Iterator

from game.analysis.side_view import section
from game.input.intents import Choose, Signal
from game.input.orders import Orders
from game.render.playback.still import SIDE_COLOURS
from game.rules.forecast import Prospect, prospects
from game.rules.model.actions import ATTACKS, Action
from game.rules.model.chance import Check
from game.rules.model.events import StatusSet
from game.rules.model.options import Attempt, Option, Ruling
from game.rules.model.units import Status, Unit
from game.ui.battle.hud import labels
from game.ui.battle.hud.forecast.routes import journey_rows
from game.ui.battle.hud.forecast.side_view import SideView
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import ConfirmOrCancel, Divider, Entry, Heading, Note, Row
from game.ui.toolkit.widgets import percent, signed

MOST_SPELLED_OUT = 4


def forecast_rows(canvas: Canvas, orders: Orders, preview: Preview) -> list[Row]:
    """Return nothing where the path and the tile's card say it all."""
    occupant = orders.view.unit_at(preview.tile) if preview.tile else None
    foe = occupant if occupant and occupant.side is not orders.view.side else None
    rulings: list[Ruling] = [*preview.options, *preview.refusals]
    kinds = {ruling.action for ruling in rulings} - {Action.MOVE}
    compared = len(preview.journeys) > 1 or any(journey.way.chance < 1 for journey in preview.journeys)
    if not (orders.pending or foe or compared or (kinds and not occupant)):
        return []
    blocks = [list(_foe_rows(orders, preview, foe))] if foe else []
    if preview.journeys:
        blocks.append(list(journey_rows(canvas, orders, preview)))
    # Past one of each way over a wall, only the chosen is spelled out, so that the card stays on screen.
    brief = len(preview.options) > MOST_SPELLED_OUT
    blocks += [
        list(_option_rows(orders, option, brief and option != preview.chosen)) for option in preview.options
    ]
    if preview.refusals:
        blocks.append([Note(refusal.reason, refusal.action) for refusal in preview.refusals])
    rows: list[Row] = [row for block in blocks for row in (Divider(), *block)][1:]
    if orders.pending:
        if len(orders.shortlist) > 1:
            place = orders.chosen + 1
            how = canvas.key_name(Signal.NEXT) + ("" if canvas.on_gamepad else " or click")
            rows.append(Note(f"Choice {place} of {len(orders.shortlist)}. {how} for another."))
        rows.append(ConfirmOrCancel())
    return rows


def _foe_rows(orders: Orders, preview: Preview, foe: Unit) -> Iterator[Row]:
    yield Heading(foe.name, f"{foe.health}/{foe.profile.health}", "health", SIDE_COLOURS[foe.side])
    if not orders.pending:
        numbers = ", ".join(f"{name} {value}" for name, value in orders.rules.statistics(foe).items())
        yield Note(f"{foe.profile.title}. {foe.profile.blurb}")
        yield Note(numbers)
    for status, (icon, name) in labels.STATUSES.items():
        if status in foe.statuses:
            yield Note(name, icon, theme.TEXT)
    if unit := orders.unit:
        line = section(orders.view.board, unit.tile, foe.tile)
        shielded = preview.chosen is not None and "cover" in preview.chosen.modifiers
        yield SideView(orders.view.board, line, unit, foe, foe.name in preview.exposure.sees, shielded)
        if line.leans:
            yield Note("The line is clear by leaning round cover.")


def _option_rows(orders: Orders, option: Option, brief: bool) -> Iterator[Row]:
    listed = option in orders.shortlist
    yield Heading(
        labels.action_name(option.action) if option.action in ATTACKS else labels.option_title(option),
        percent(option.chance) if option.check or option.path else "",
        option.action,
        theme.ACCENT if option == orders.pending else theme.TEXT,
        Choose(orders.shortlist.index(option)) if listed else None,
    )
    if brief:
        return
    if option.check:
        yield from _check_rows(option.check)
        if _flanks(orders, option):
            yield Note("Flanked: its cover faces another way.", "cover_none", theme.GOOD)
    elif not option.target and not option.path:
        yield from (Note(ability.hint) for ability in orders.abilities if ability.action is option.action)
    for name, prospect in prospects(orders.view, option).items():
        if name == option.mover:
            yield from _fall_rows(option, prospect)
        elif name == option.target:
            yield from _target_rows(prospect)
        else:
            yield Entry(f"May carry on to {name}", _span(prospect))
    if option.action is Action.MOVE:
        yield Entry("Costs", labels.move_cost(orders.rules.wording, option.cost))
    elif option.price:
        payer = "" if orders.unit and option.unit == orders.unit.name else f", paid by {option.unit}"
        yield Note(f"{option.price[0].upper()}{option.price[1:]}{payer}.")


def _flanks(orders: Orders, option: Option) -> bool:
    sheltered = orders.rules.cover_around(orders.view.board, option.tile)
    return option.action is Action.SHOOT and bool(sheltered) and "cover" not in option.modifiers


def _check_rows(check: Check) -> Iterator[Row]:
    if check.difficulty is not None and check.modifiers:
        yield Entry(f"Difficulty {check.purpose}", str(check.difficulty))
    for name, amount in check.modifiers.items():
        label = name.replace("_", " ").capitalize()
        if name == "aim":
            yield Entry(label, str(amount))
        elif amount:
            yield Entry(label, signed(amount), theme.GOOD if amount > 0 else theme.BAD)
    if check.difficulty is not None:
        yield Entry(
            f"Needs, on a d{check.sides}",
            f"{check.needs}+" if check.needs < check.sides else str(check.needs),
        )
    elif round(check.chance * 100) != sum(check.modifiers.values()):
        yield Note("A chance is never under 5% or over 100%.")


def _target_rows(prospect: Prospect) -> Iterator[Row]:
    for reason, extra in prospect.extras:
        yield Entry(reason, f"+{extra.notation} damage", theme.GOOD)
    yield Entry("Heals" if prospect.healing else "Damage", _span(prospect))
    if prospect.critical:
        yield Entry(f"Critical, for up to {prospect.critical_most}", f"{percent(prospect.critical)} of hits")
    if prospect.death:
        yield Entry("Chance to kill", percent(prospect.death))


def _fall_rows(option: Option, prospect: Prospect) -> Iterator[Row]:
    failure = [effect for roll in option.effects if isinstance(roll, Attempt) for effect in roll.failure]
    prone = any(isinstance(effect, StatusSet) and effect.status is Status.PRONE for effect in failure)
    yield Entry("If it fails", f"{_span(prospect)} wounds{', prone' if prone else ''}", theme.BAD)
    yield Entry("Chance of dying", percent(prospect.death), theme.BAD if prospect.death else theme.TEXT)


def _span(prospect: Prospect) -> str:
    return (
        str(prospect.most)
        if prospect.least == prospect.most
        else f"{prospect.least}\N{EN DASH}{prospect.most}"
    )
