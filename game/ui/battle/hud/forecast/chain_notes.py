"""The chain of an order in a few lines, in the order of its events. What happens to many is said once."""

from collections import Counter
from collections.abc import Iterator

from game.analysis.chain import Chain, Link
from game.analysis.hazards import is_mark
from game.level.board import TileState
from game.level.names import cover_name, way_name
from game.rules.forecast import Forecast
from game.rules.model import events as ev
from game.rules.model.options import Option
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import name_list, tr, trn
from game.ui.battle.hud import labels
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note


def chain_notes(rules: Ruleset, view: View, option: Option, found: Forecast, chain: Chain) -> list[Note]:
    notes = []
    for link in chain.links:
        if isinstance(link.event, ev.PropFact):
            notes.append(_of_a_prop(rules, link, chain))
        elif isinstance(link.event, ev.Spawned):
            title = tr(link.event.unit.profile.title)
            notes.append(Note(tr("Calls up: {unit}.", unit=title), "summon", theme.TEXT))
        elif isinstance(link.event, ev.UnitFact):
            notes.append(_of_a_unit(rules, link.event, link.before, option, found))
    notes += _of_statuses(rules, option, chain)
    notes += (_of_the_ground(now, after) for now, after in chain.ground_changes)
    notes += _of_what_is_left(rules, view, chain)
    return [note for note in dict.fromkeys(notes) if note]


def _of_a_prop(rules: Ruleset, link: Link, chain: Chain) -> Note | None:
    event, prop = link.event, link.prop
    name, icon = labels.prop_name(rules.content, prop.type), rules.content.props[prop.type].icon
    match event:
        case ev.PropMoved(path=path):
            text = trn("{prop} rolls {count} tile.", "{prop} rolls {count} tiles.", len(path), prop=name)
        case ev.PropHurt() if not _is_removed(chain, prop.id):
            text = tr("{prop} takes {amount}.", prop=name, amount=event.amount)
        case ev.PropRemoved() if event.burst:
            count, icon = sum(each.prop.type == prop.type for each in chain.bursts), "blast"
            several = tr("{prop} bursts (\N{MULTIPLICATION SIGN}{count}).", prop=name, count=count)
            text = several if count > 1 else tr("{prop} bursts.", prop=name)
        case ev.PropRemoved() if not prop.health:
            text = tr("{prop} breaks.", prop=name)
        case _:
            return None
    return Note(text, icon, theme.TEXT)


def _is_removed(chain: Chain, prop: int) -> bool:
    return any(isinstance(event, ev.PropRemoved) and event.prop == prop for event, _ in chain.links)


def _of_a_unit(
    rules: Ruleset, event: ev.UnitFact, view: View, option: Option, found: Forecast
) -> Note | None:
    name, board, content = event.unit, view.board, rules.content
    friend = view.units[name].side is view.side
    colour = theme.BAD if friend else theme.TEXT
    match event:
        case ev.Stepped(gait=ev.Gait.PUSHED_OFF) | ev.Dropped():
            levels = labels.levels_fallen(rules, board, event)
            text = trn("{unit} falls {count} level.", "{unit} falls {count} levels.", levels, unit=name)
            return Note(text, "fall", theme.BAD if friend else theme.GOOD)
        # The board shows where a blast throws each of those that it hurts.
        case ev.Stepped(gait=ev.Gait.PUSHED) if name == option.target or name not in found.prospects:
            return Note(tr("{unit} is moved.", unit=name), "push", theme.TEXT)
        case ev.Collided(cliff=True):
            return Note(tr("{unit} slams into the cliff.", unit=name), "push", colour)
        case ev.Collided():
            if other := view.unit_at(event.tile):
                return Note(tr("{unit} slams into {other}.", unit=name, other=other.name), "push", colour)
            if props := [prop for prop in view.props_at(event.tile) if prop.solid]:
                title = labels.prop_name(content, props[0].type)
                return Note(tr("{unit} slams into {other}.", unit=name, other=title), "push", colour)
            return Note(tr("{unit} slams into what is behind.", unit=name), "push", colour)
        case ev.Trapped():
            text = tr("{unit} lands in: {prop}.", unit=name, prop=labels.prop_name(content, event.prop))
            return Note(text, content.props[event.prop].icon, colour)
    return None


def _of_statuses(rules: Ruleset, option: Option, chain: Chain) -> Iterator[Note]:
    given: dict[str, dict[str, None]] = {}
    for event, _ in () if option.path else chain.links:
        if isinstance(event, ev.StatusSet) and event.on:
            status = rules.content.statuses.get(event.status)
            if status and status.shown:
                given.setdefault(status.id, {})[event.unit] = None
    for name, units in given.items():
        status = rules.content.statuses[name]
        if not (status.stance and list(units) == [option.unit]):
            yield Note(
                tr("{unit}: {status}.", unit=name_list(units), status=tr(status.title)),
                status.icon,
                theme.TEXT,
            )


def _of_the_ground(now: TileState, after: TileState) -> Note:
    if after.way and after.way != now.way:
        return Note(tr("Builds: {thing}.", thing=way_name(after.way)), after.way, theme.TEXT)
    if after.height != now.height:
        text = tr("Raises the ground.") if after.height > now.height else tr("Lowers the ground.")
        return Note(text, "terrain", theme.TEXT)
    if now.way and not after.way:
        return Note(tr("Removes: {thing}.", thing=way_name(now.way)), now.way, theme.TEXT)
    if after.cover and not now.cover:
        return Note(tr("Builds: {thing}.", thing=cover_name(after.cover)), f"cover_{after.cover}", theme.TEXT)
    return Note(tr("Breaks cover."), "cover_none", theme.TEXT)


def _of_what_is_left(rules: Ruleset, view: View, chain: Chain) -> Iterator[Note]:
    counts = Counter(prop.type for prop in chain.placed)
    # An open door in place of a shut one goes without saying.
    plain = {rules.content.props[prop.type].leaves for prop in view.props.values() if prop.shut}
    for prop in {prop.type: prop for prop in chain.placed if prop.type not in plain}.values():
        name = labels.prop_name(rules.content, prop.type)
        if is_mark(rules, prop):
            text = tr("{prop}. {when}.", prop=name, when=labels.when_it_lands(view, prop))
        else:
            text = trn("Leaves: {prop}.", "Leaves: {prop}, on {count} tiles.", counts[prop.type], prop=name)
        yield Note(text, rules.content.props[prop.type].icon, theme.TEXT)
