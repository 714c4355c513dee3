"""What the card beside a target says: each order's chance, its reasons and what is at stake."""

from collections.abc import Iterator

from game.analysis.side_view import section
from game.content.library import Content
from game.input.intents import Choose, Signal
from game.input.orders import Orders
from game.render.playback.resting import SIDE_COLOURS
from game.rules.model.chance import LEAST_PERCENT, Check
from game.rules.model.options import MOVE, Option, Ruling
from game.rules.model.units import Unit
from game.text import comma_list, sentences, tr, tr_noop
from game.ui.battle.hud import labels
from game.ui.battle.hud.forecast.outcomes import outcome_rows
from game.ui.battle.hud.forecast.routes import journey_rows
from game.ui.battle.hud.forecast.side_view import SideView
from game.ui.battle.hud.forecast.statuses import status_rows
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import ConfirmOrCancel, Divider, Entry, Heading, Note, Row
from game.ui.toolkit.widgets import percent, signed

MOST_SPELLED_OUT = 4
NEXT_CHOICE = tr_noop("Choice {choice} of {choices}. {key} or click for another.")
NEXT_CHOICE_BY_GAMEPAD = tr_noop("Choice {choice} of {choices}. {key} for another.")


def forecast_rows(canvas: Canvas, orders: Orders, preview: Preview) -> list[Row]:
    """Return nothing where the path and the tile's card say it all."""
    occupant = orders.view.unit_at(preview.tile) if preview.tile else None
    foe = occupant if occupant and occupant.side is not orders.view.side else None
    rulings: list[Ruling] = [*preview.options, *preview.refusals]
    kinds = {ruling.action for ruling in rulings} - {MOVE}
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
        blocks.append(
            [
                Note(refusal.reason, labels.action_icon(orders.rules.content, refusal.action))
                for refusal in preview.refusals
            ]
        )
    rows: list[Row] = [row for block in blocks for row in (Divider(), *block)][1:]
    if orders.pending:
        if len(orders.shortlist) > 1:
            text = NEXT_CHOICE_BY_GAMEPAD if canvas.on_gamepad else NEXT_CHOICE
            key = canvas.key_name(Signal.NEXT)
            rows.append(Note(tr(text, choice=orders.chosen + 1, choices=len(orders.shortlist), key=key)))
        rows.append(ConfirmOrCancel())
    return rows


def _foe_rows(orders: Orders, preview: Preview, foe: Unit) -> Iterator[Row]:
    yield Heading(foe.name, f"{foe.health}/{foe.profile.health}", "health", SIDE_COLOURS[foe.side])
    if not orders.pending:
        numbers = comma_list(
            tr("{name} {value}", name=name, value=value)
            for name, value in orders.rules.statistics(foe).items()
        )
        yield Note(tr("{title}. {blurb}", title=tr(foe.profile.title), blurb=tr(foe.profile.blurb)))
        yield Note(numbers)
    yield from status_rows(orders.rules, orders.view, foe)
    if unit := orders.unit:
        line = section(orders.view.board, unit.tile, foe.tile)
        shielded = preview.chosen is not None and "cover" in preview.chosen.modifiers
        yield SideView(orders.view.board, line, unit, foe, foe.name in preview.exposure.sees, shielded)
        if line.leans:
            yield Note(tr("The line is clear by leaning round cover."))


def _option_rows(orders: Orders, option: Option, brief: bool) -> Iterator[Row]:
    rules, content = orders.rules, orders.rules.content
    yield Heading(
        labels.option_title(content, option),
        percent(option.chance) if option.check or option.path or option.attack else "",
        labels.action_icon(content, option.action),
        theme.ACCENT if option == orders.pending else theme.TEXT,
        Choose(orders.shortlist.index(option)) if option in orders.shortlist else None,
    )
    if brief:
        return
    if option.check:
        yield from _check_rows(content, option.check)
        if _flanks(orders, option):
            yield Note(tr("Flanked: its cover faces another way."), "cover_none", theme.GOOD)
    elif not option.target and not option.path:
        yield from (
            Note(each.hint) for each in orders.abilities if each.action == option.action and each.hint
        )
    yield from outcome_rows(rules, orders.view, option)
    if option.action == MOVE:
        yield Entry(tr("Costs"), rules.move_cost(option.cost))
    elif orders.unit and option.unit != orders.unit.name:
        yield Note(sentences(option.price, tr("Paid by {unit}.", unit=option.unit)))
    elif option.price:
        yield Note(option.price)


def _flanks(orders: Orders, option: Option) -> bool:
    attack = orders.rules.attacks(orders.view.units[option.unit]).get(option.action)
    shot = attack is not None and not attack.melee and "aim" in option.modifiers and option.target is not None
    return (
        shot
        and bool(orders.rules.cover_around(orders.view.board, option.tile))
        and "cover" not in option.modifiers
    )


def _check_rows(content: Content, check: Check) -> Iterator[Row]:
    if check.difficulty is not None and check.modifiers:
        yield Entry(tr("Difficulty"), str(check.difficulty))
    for name, amount in check.modifiers.items():
        if name == "aim":
            yield Entry(labels.modifier_name(content, name), str(amount))
        elif amount:
            yield Entry(
                labels.modifier_name(content, name), signed(amount), theme.GOOD if amount > 0 else theme.BAD
            )
    if check.difficulty is not None:
        needs = f"{check.needs}+" if check.needs < check.sides else str(check.needs)
        yield Entry(tr("Needs, on a d{sides}", sides=check.sides), needs)
    elif round(check.chance * 100) != sum(check.modifiers.values()):
        yield Note(tr("A chance is never under {least}% or over 100%.", least=LEAST_PERCENT))
