"""What the card beside a target says: each order's chance, its reasons and what is at stake."""

from collections.abc import Iterator, Sequence

from game.analysis.hazards import Cause, Danger
from game.analysis.march import shut_prop
from game.analysis.side_view import section
from game.content.library import Content
from game.input.intents import Choose, Signal
from game.input.orders import Orders
from game.render.playback.resting import SIDE_COLOURS
from game.rules.model.chance import LEAST_PERCENT, Check
from game.rules.model.options import MOVE, Option, Ruling
from game.rules.model.units import Unit
from game.text import sentences, tr, tr_name, tr_noop
from game.ui.battle.hud import labels
from game.ui.battle.hud.forecast.marches import march_rows
from game.ui.battle.hud.forecast.outcomes import outcome_rows
from game.ui.battle.hud.forecast.routes import choosing_rows, journey_rows
from game.ui.battle.hud.forecast.side_view import SideView
from game.ui.battle.hud.forecast.statuses import status_rows
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import ConfirmOrCancel, Divider, Entry, Heading, Note, Row
from game.ui.toolkit.widgets import percent, signed

MOST_SPELLED_OUT = 4
SUMMARY_ROWS = 2
DANGERS = {
    Cause.MARK: tr_noop("{prop} lands where this move ends."),
    Cause.GROUND: tr_noop("This move ends in: {prop}."),
    Cause.TRAP: tr_noop("This move sets off: {prop}."),
    Cause.REACTION: tr_noop("{unit} reacts: {ability}."),
}
HOW_TO_AIM = tr_noop("Click a tile, or press {key}. {next} suggests another, and {cancel} cancels.")
HOW_TO_AIM_BY_GAMEPAD = tr_noop("Press {key} on a tile. {next} suggests another, and {cancel} cancels.")
NEXT_CHOICE = tr_noop("Choice {choice} of {choices}. {key} or click for another.")
NEXT_CHOICE_BY_GAMEPAD = tr_noop("Choice {choice} of {choices}. {key} for another.")
OTHER_TILE = tr_noop("{key} or click for another blue tile.")
OTHER_TILE_BY_GAMEPAD = tr_noop("{key} or the left stick for another blue tile.")


def forecast_rows(canvas: Canvas, orders: Orders, preview: Preview) -> list[Row]:
    """Return nothing where the path and the tile's card say it all."""
    if orders.aiming:
        return []
    view, tile = orders.view, preview.tile
    occupant = view.unit_at(tile) if tile else None
    subject = occupant if occupant and (occupant.side is not view.side or occupant.downed) else None
    rulings: list[Ruling] = [*preview.options, *preview.refusals]
    kinds = {ruling.action for ruling in rulings} - {MOVE}
    compared = len(preview.journeys) > 1 or any(journey.way.chance < 1 for journey in preview.journeys)
    dangers = preview.dangers
    warned = any(danger.certain for danger in dangers)
    if not (orders.pending or subject or preview.marches or compared or warned or (kinds and not occupant)):
        return []
    blocks = [list(_unit_rows(orders, preview, subject))] if subject else []
    if preview.marches:
        blocks.append(list(march_rows(orders, preview)))
    if preview.journeys:
        blocks.append(list(journey_rows(orders, preview)))
    if preview.marches or preview.journeys:
        blocks[-1] += choosing_rows(canvas, orders, preview)
    blocks += [list(_option_rows(orders, preview, option)) for option in preview.options]
    if preview.after_a_walk:
        blocks.append([_offer_of_a_walk(canvas, orders, preview.after_a_walk)])
    if dangers:
        blocks.append(list(_danger_rows(canvas, orders, dangers)))
    if preview.refusals:
        blocks.append(
            [
                Note(refusal.reason, labels.action_icon(orders.rules.content, refusal.action))
                for refusal in preview.refusals
            ]
        )
    rows: list[Row] = [row for block in blocks for row in (Divider(), *block)][1:]
    if orders.pending:
        rows += _answering_rows(canvas, orders)
    elif tile and orders.offer and preview.options and shut_prop(view, tile) and orders.offer.at_once(tile):
        by_gamepad = tr("Press {key} to open it.", key=canvas.key_name(Signal.CONFIRM))
        rows.append(Note(by_gamepad if canvas.on_gamepad else tr("Click to open it."), colour=theme.TEXT))
    return rows


def aiming_rows(canvas: Canvas, orders: Orders, preview: Preview) -> list[Row]:
    """Return the card of an ability that follows the cursor. It has no buttons."""
    if orders.aiming is None:
        return []
    content = orders.rules.content
    if preview.chosen:
        rows = list(_option_rows(orders, preview, preview.chosen))
    else:
        title, icon = labels.action_name(content, orders.aiming), labels.action_icon(content, orders.aiming)
        rows = [
            Heading(title, icon=icon),
            *(Note(each.reason, "cross", theme.BAD) for each in preview.refusals),
        ]
    keys = {"key": Signal.CONFIRM, "next": Signal.NEXT, "cancel": Signal.CANCEL}
    text = HOW_TO_AIM_BY_GAMEPAD if canvas.on_gamepad else HOW_TO_AIM
    return [*rows, Divider(), Note(tr(text, **{name: canvas.key_name(key) for name, key in keys.items()}))]


def _answering_rows(canvas: Canvas, orders: Orders) -> Iterator[Row]:
    if orders.approach and len(orders.other_approaches) > 1:
        text = OTHER_TILE_BY_GAMEPAD if canvas.on_gamepad else OTHER_TILE
        yield Note(tr(text, key=canvas.key_name(Signal.WAYPOINT)))
    if len(orders.shortlist) > 1:
        text = NEXT_CHOICE_BY_GAMEPAD if canvas.on_gamepad else NEXT_CHOICE
        key = canvas.key_name(Signal.NEXT)
        yield Note(tr(text, choice=orders.chosen + 1, choices=len(orders.shortlist), key=key))
    yield ConfirmOrCancel()


def _offer_of_a_walk(canvas: Canvas, orders: Orders, option: Option) -> Row:
    ability = labels.action_name(orders.rules.content, option.action)
    text = (
        tr("Press {key} to move and use {ability}.", key=canvas.key_name(Signal.CONFIRM), ability=ability)
        if canvas.on_gamepad
        else tr("Click to move and use {ability}.", ability=ability)
    )
    return Note(text, "move", theme.MOVE_RANGE)


def _unit_rows(orders: Orders, preview: Preview, other: Unit) -> Iterator[Row]:
    icon = "downed" if other.downed else "boss" if other.profile.boss else "health"
    yield Heading(
        tr_name(other.name), f"{other.health}/{other.profile.health}", icon, SIDE_COLOURS[other.side]
    )
    view = preview.approach.view if preview.approach else orders.view
    yield from status_rows(orders.rules, orders.view, other)
    if orders.unit and not other.downed:
        unit = view.units[orders.unit.name]
        line = section(orders.view.board, unit.tile, other.tile)
        shielded = preview.chosen is not None and "cover" in preview.chosen.modifiers
        yield SideView(orders.view.board, line, unit, other, other.name in preview.exposure.sees, shielded)
        if line.leans and line.obstacle is None:
            yield Note(tr("The line is clear by leaning round cover."))
    if preview.front and not any(other.facing):
        yield Note(tr("Until it moves or acts, it faces every way."), "shield")


def _danger_rows(canvas: Canvas, orders: Orders, dangers: Sequence[Danger]) -> Iterator[Row]:
    content = orders.rules.content
    for danger in dangers[:MOST_SPELLED_OUT]:
        text = tr(
            DANGERS[danger.cause],
            **(
                {"unit": danger.source, "ability": labels.action_name(content, danger.ability)}
                if danger.cause is Cause.REACTION
                else {"prop": labels.prop_name(content, danger.source)}
            ),
        )
        yield Note(text, labels.danger_icon(content, danger), theme.BAD)
        if danger.damage[1]:
            yield Entry(tr("Damage"), labels.span(*danger.damage), theme.BAD)
    if orders.aim != dangers[0].tile and not (orders.plans or orders.approach):
        yield Note(tr("A waypoint ({key}) steers round it.", key=canvas.key_name(Signal.WAYPOINT)))


def _option_rows(orders: Orders, preview: Preview, option: Option) -> Iterator[Row]:
    rules, content, chosen = orders.rules, orders.rules.content, option == preview.chosen
    shown_chance = option.check or (
        option.action != MOVE and (option.path or (option.attack and option.target))
    )
    title, approach = labels.option_title(content, option), orders.approach_of(option)
    yield Heading(
        tr("Move, then {action}", action=title) if approach else title,
        percent(option.chance) if shown_chance else "",
        labels.action_icon(content, option.action),
        theme.ACCENT if option == orders.pending else theme.TEXT,
        Choose(orders.shortlist.index(option)) if not orders.aiming and option in orders.shortlist else None,
    )
    # Past one of each way over a wall, only the chosen is spelled out, so that the card stays on screen.
    if not chosen and len(preview.options) > MOST_SPELLED_OUT:
        return
    outcomes = list(
        outcome_rows(rules, orders.view_for(option), option, *preview.outcomes[preview.options.index(option)])
    )
    if not (chosen or option.path):
        yield from _summary(outcomes)
        return
    if option.check:
        yield from _check_rows(content, option.check)
        if _flanks(orders, option):
            yield Note(tr("Flanked: its cover faces another way."), "cover_none", theme.GOOD)
    elif not (option.target or option.path or outcomes or shut_prop(orders.view, option.tile)):
        yield from [Note(tr(hint))] if (hint := content.abilities[option.action].hint) else []
    yield from outcomes
    if option.action == MOVE:
        yield Entry(tr("Costs"), option.price if preview.dangers else rules.move_cost(option.cost))
    elif orders.unit and option.unit != orders.unit.name:
        yield Note(sentences(option.price, tr("Paid by {unit}.", unit=option.unit)))
    elif option.price:
        yield Note(option.price)


def _summary(rows: list[Row]) -> list[Row]:
    """Return what matters most about an order that is not the chosen one: a fall, and who is harmed."""
    falls = [row for row in rows if isinstance(row, Note) and row.icon == "fall"]
    return [*falls[:1], *[row for row in rows if isinstance(row, Entry)][:SUMMARY_ROWS]] or rows[:1]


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
            # With nothing added or taken off, it would only repeat the chance.
            if any(value for other, value in check.modifiers.items() if other != name):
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
