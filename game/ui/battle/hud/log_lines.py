"""What a side has seen, in words."""

from typing import NamedTuple

from game.analysis.sleepers import is_calm
from game.battle.seen_events import SeenEvent
from game.content.abilities import Ability
from game.content.effects import ChangeTerrain, OpenProp, PlaceProp
from game.content.library import Content
from game.render.ground import same_ground
from game.render.playback.resting import SIDE_COLOURS
from game.render.stage import Colour
from game.rules.model import events as ev
from game.rules.model.chance import Purpose
from game.rules.model.units import ASLEEP, REPORT
from game.rules.model.view import View
from game.rules.objectives import rounds_needed
from game.rules.ruleset import Ruleset
from game.terms import Objective
from game.text import named, tr, tr_noop, trn
from game.ui.battle.hud import objectives
from game.ui.battle.hud.labels import action_name, levels_fallen
from game.ui.battle.hud.news import news_lines
from game.ui.toolkit import theme
from game.ui.toolkit.widgets import percent

TO_HEIGHTS = {
    ev.Gait.LADDER: tr_noop("{unit} takes the ladder to height {level}."),
    ev.Gait.LEDGE: tr_noop("{unit} takes the ledge to height {level}."),
    ev.Gait.JUMP: tr_noop("{unit} jumps down to height {level}."),
    ev.Gait.FALL: tr_noop("{unit} falls to height {level}."),
    ev.Gait.CLIMB: tr_noop("{unit} climbs to height {level}."),
    ev.Gait.CRAWL: tr_noop("{unit} crawls over the wall to height {level}."),
}
TO_LEVELS = {
    ev.Gait.LADDER: tr_noop("{unit} takes the ladder to level {level}."),
    ev.Gait.JUMP: tr_noop("{unit} jumps down to level {level}."),
    ev.Gait.FALL: tr_noop("{unit} falls to level {level}."),
    ev.Gait.CLIMB: tr_noop("{unit} climbs to level {level}."),
    ev.Gait.CRAWL: tr_noop("{unit} crawls over the wall to level {level}."),
    ev.Gait.FLOAT: tr_noop("{unit} floats to level {level}."),
}


class Line(NamedTuple):
    text: str
    colour: Colour = theme.MUTED


def spoken(said: ev.Said) -> Line:
    text = tr(said.text)
    return Line(
        tr("{speaker}: {line}", speaker=said.speaker, line=text) if said.speaker else text,
        theme.NARRATION,
    )


class Narrator:
    """Tells a side's events in order. What an order does to many props or tiles is told once."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._told: set[Line] = set()
        self._cause: Ability | None = None
        self._heading: list[Line] = []

    def lines_for(self, seen: SeenEvent) -> list[Line]:
        """An enemy turn that opens in a calm gets its heading only once something is seen in it."""
        lines = self._lines_for(seen)
        if isinstance(seen.event, ev.TurnBegan):
            self._heading = lines if is_calm(seen.after) and not seen.after.own_turn else []
            return [] if self._heading else lines
        if lines:
            lines, self._heading = [*self._heading, *lines], []
        return lines

    def _lines_for(self, seen: SeenEvent) -> list[Line]:
        event, content = seen.event, self._rules.content
        if isinstance(event, ev.Stepped) and event.gait not in ev.FORCED:
            # A walk is a new order, though nothing announces it.
            self._told = set()
        if isinstance(event, ev.Acted | ev.TurnBegan | ev.Happened) or (
            isinstance(event, ev.PropRemoved) and event.burst
        ):
            used = event.action if isinstance(event, ev.Acted) else getattr(event, "burst", "")
            self._told, self._cause = set(), content.abilities.get(used)
        if news := news_lines(content, seen):
            return [Line(text, theme.ACCENT) for text in news]
        if isinstance(event, ev.Announced):
            return _of_arrivals(seen, event)
        wakes = isinstance(event, ev.StatusSet) and event.status == ASLEEP and not event.on
        if wakes or isinstance(event, ev.PropPlaced | ev.PropRemoved | ev.TerrainChanged | ev.Explored):
            text = tr("The sleepers wake.") if wakes else _of_the_ground(content, seen, self._cause)
            fresh = {Line(text, theme.TEXT)} - self._told if text else set()
            self._told |= fresh
            return list(fresh)
        line = _line_for(self._rules, seen)
        return [line] if line else []


def _line_for(rules: Ruleset, seen: SeenEvent) -> Line | None:
    event = seen.event
    if not isinstance(event, ev.UnitFact):
        return _of_battle(rules, seen)
    colour = SIDE_COLOURS[seen.before.units[event.unit].side]
    content = rules.content
    text = _of_action(content, event) if isinstance(event, ev.Acted) else _of_movement(rules, seen, event)
    if text := text or _of_handling(content, seen, event):
        return Line(text, colour)
    if text := _of_health(content, seen, event):
        return Line(text, theme.TEXT)
    text = _of_check(content, event) if isinstance(event, ev.Checked) else _of_status(content, event)
    return Line(text) if text else None


def _of_action(content: Content, event: ev.Acted) -> str:
    ability = content.abilities[event.action]
    own = (event.reaction and ability.reaction_text) or ability.log
    # A line that names a target would name its user twice.
    if own is not None and not (event.target == event.unit and "{target}" in own and "{unit}" in own):
        return _filled(own, event.unit, event.target)
    if event.target and event.target != event.unit:
        return tr(
            "{unit} uses {ability} on {target}.",
            unit=event.unit,
            ability=tr(ability.title),
            target=event.target,
        )
    return tr("{unit} uses {ability}.", unit=event.unit, ability=tr(ability.title))


def _filled(line: str, unit: str, target: str | None = None) -> str:
    # Not str.format, which would trip over a stray brace of an author's.
    return named(tr(line), unit=unit, target=target or "")


def _of_handling(content: Content, seen: SeenEvent, event: ev.UnitFact) -> str:
    match event:
        case ev.Opened():
            return tr(
                "{unit} opens the {prop}.", unit=event.unit, prop=_title(content, seen.before, event.prop)
            )
        case ev.Handed():
            item = tr(content.items[event.item].title)
            return tr("{unit} hands the {item} to {other}.", unit=event.unit, other=event.to, item=item)
    return ""


def _of_movement(rules: Ruleset, seen: SeenEvent, event: ev.UnitFact) -> str:
    name, board, content = event.unit, seen.before.board, rules.content
    climbs = TO_LEVELS if rules.wording.names_levels else TO_HEIGHTS
    match event:
        case ev.Stepped(gait=ev.Gait.PUSHED_OFF) | ev.Dropped():
            levels = levels_fallen(rules, board, event)
            return trn("{unit} falls {count} level.", "{unit} falls {count} levels.", levels, unit=name)
        case ev.Stepped() if event.gait in climbs and rules.levels_above(board, event.tile, event.origin):
            return tr(climbs[event.gait], unit=name, level=rules.level(board, event.tile))
        case ev.Collided(cliff=True):
            return tr("{unit} slams into the cliff.", unit=name)
        case ev.Collided():
            if other := seen.before.unit_at(event.tile):
                return tr("{unit} slams into {other}.", unit=name, other=other.name)
            if event.tile in seen.before.board.obstacles:
                prop = seen.before.props_at(event.tile)[0]
                return tr("{unit} slams into {other}.", unit=name, other=tr(content.props[prop.type].title))
            return tr("{unit} slams into what is behind.", unit=name)
        case ev.Halted():
            return tr("{unit} is stopped.", unit=name)
        case ev.Interrupted():
            return tr("{unit} runs into an unseen enemy.", unit=name)
    return ""


def _of_health(content: Content, seen: SeenEvent, event: ev.UnitFact) -> str:
    match event:
        case ev.Hurt(amount=0):
            return tr("{unit} takes no damage.", unit=event.unit)
        case ev.Hurt(critical=True):
            return tr("{unit} takes {amount}, a critical hit.", unit=event.unit, amount=event.amount)
        case ev.Hurt() if status := content.statuses.get(event.status):
            return tr(
                "{status}: {unit} takes {amount}.",
                status=tr(status.title),
                unit=event.unit,
                amount=event.amount,
            )
        case ev.Hurt():
            return tr("{unit} takes {amount}.", unit=event.unit, amount=event.amount)
        case ev.Healed() if event.amount:
            return tr("{unit} regains {amount}.", unit=event.unit, amount=event.amount)
        case ev.Trapped():
            if (own := content.abilities[event.ability].log) is not None:
                return _filled(own, tr(content.props[event.prop].title), event.unit)
            return tr(
                "{unit} sets off the {prop}.", unit=event.unit, prop=tr(content.props[event.prop].title)
            )
        case ev.Downed():
            return tr("{unit} is downed.", unit=event.unit)
        case ev.Died() if seen.before.units[event.unit].downed:
            return tr("{unit} is not revived in time, and dies.", unit=event.unit)
        case ev.Died():
            return tr("{unit} is killed.", unit=event.unit)
    return ""


def _of_status(content: Content, event: ev.UnitFact) -> str:
    status = content.statuses.get(event.status) if isinstance(event, ev.StatusSet) and event.on else None
    if status is None or not status.shown:
        return ""
    if status.log is None:
        return tr("{unit}: {status}.", unit=event.unit, status=tr(status.title))
    return _filled(status.log, event.unit)


def _of_check(content: Content, event: ev.Checked) -> str:
    """Name who rolls, since a roll may come before the deed, and so after another unit's line."""
    check, roll = event.check, {"unit": event.unit, "face": event.face, "needs": event.check.needs}
    if check.purpose is Purpose.CRITICAL:
        return ""
    if check.ability:
        ability = action_name(content, check.ability)
        if event.passed:
            return tr("{unit}'s {ability} succeeds: rolled {face}, needing {needs}.", ability=ability, **roll)
        return tr("{unit}'s {ability} fails: rolled {face}, needing {needs}.", ability=ability, **roll)
    if check.difficulty is None:
        odds = {"unit": event.unit, "chance": percent(check.chance)}
        return (
            tr("{unit} hits, at {chance}.", **odds)
            if event.passed
            else tr("{unit} misses, at {chance}.", **odds)
        )
    if event.passed:
        return tr("{unit} hits: rolled {face}, needing {needs}.", **roll)
    return tr("{unit} misses: rolled {face}, needing {needs}.", **roll)


def _of_battle(rules: Ruleset, seen: SeenEvent) -> Line | None:
    match event := seen.event:
        case ev.TurnBegan():
            side = rules.wording.side(seen.after.board, event.side).name
            return Line(tr("Round {round}: {side}", round=event.round, side=side), theme.ACCENT)
        case ev.Spotted(known=True) if not seen.after.surveying:
            asleep = ASLEEP in seen.after.units[event.unit].statuses
            text = (
                tr("{unit} is spotted, asleep.", unit=event.unit)
                if asleep
                else tr("{unit} is spotted.", unit=event.unit)
            )
            return Line(text, SIDE_COLOURS[event.side.opponent])
        case ev.Spawned(unit=unit):
            return Line(tr("{unit} joins the battle.", unit=unit.name), SIDE_COLOURS[unit.side])
        case ev.Said():
            return spoken(event)
        case ev.Left(unit=name):
            return Line(
                tr("{unit} leaves the battle.", unit=name), SIDE_COLOURS[seen.before.units[name].side]
            )
        case ev.ObjectiveChanged():
            return Line(
                tr("New objective: {task}", task=objectives.task(rules.wording, seen.after)), theme.ACCENT
            )
        case ev.BattleEnded() if event.ending not in (None, "rout"):
            return Line(objectives.why_it_ended(rules.wording, seen.after), theme.ACCENT)
        case ev.Rolled(purpose=Purpose.POWER):
            return Line(tr("The Power roll is {total}.", total=event.total))
    text = _of_the_board(rules.content, seen)
    return Line(text, theme.TEXT) if text else None


def _of_the_board(content: Content, seen: SeenEvent) -> str:
    match event := seen.event:
        case ev.LayersChanged() if not same_ground(seen.before.board, seen.after.board):
            return tr("The ground changes.")
        case ev.Surveyed(on=True):
            return tr("From the top, every enemy is seen.")
        case ev.PropMoved():
            title = _title(content, seen.before, event.prop)
            return trn(
                "{prop} rolls {count} tile.", "{prop} rolls {count} tiles.", len(event.path), prop=title
            )
        case ev.PropHurt() if seen.after.props[event.prop].health:
            return tr(
                "{prop} takes {amount}.", prop=_title(content, seen.before, event.prop), amount=event.amount
            )
        case ev.TetherSet(tether=None):
            item = tr(content.items[event.item].title)
            return (
                tr("The {item} is gone.", item=item)
                if event.gone
                else tr("The {item} is collected.", item=item)
            )
        case ev.Progressed() if seen.after.board.objective is Objective.SCOUT:
            return tr("The landmark is scouted.")
        case ev.Progressed(progress=0):
            return tr("The hold is broken.")
        case ev.Progressed():
            needed = rounds_needed(seen.after.board)
            return tr("The ground is held: {rounds} of {needed}.", rounds=event.progress, needed=needed)
    return ""


def _title(content: Content, view: View, prop: int) -> str:
    return tr(content.props[view.props[prop].type].title)


def _is_left_open(content: Content, kind: str) -> bool:
    return any(each.leaves == kind for each in content.props.values())


def _of_arrivals(seen: SeenEvent, event: ev.Announced) -> list[Line]:
    have_come = seen.before.arrivals and not event.revised
    lines = [Line(tr("Reinforcements have arrived."), theme.ACCENT)] if have_come else []
    return [*lines, Line(objectives.arrivals(seen.after), theme.ACCENT)] if seen.after.arrivals else lines


def _of_the_ground(content: Content, seen: SeenEvent, cause: Ability | None) -> str:
    """Say nothing that the line for the ability behind it has said."""
    own = cause.effects if cause and cause.log else ()
    match event := seen.event:
        case ev.PropPlaced(prop=prop) if prop.type == REPORT:
            return tr("The report is dropped.")
        case ev.PropPlaced(prop=prop) if cause and cause.has(OpenProp) and _is_left_open(content, prop.type):
            return ""
        case ev.PropPlaced(prop=prop) if prop.health and PlaceProp(prop=prop.type) not in own:
            return tr("New on the board: {prop}.", prop=tr(content.props[prop.type].title))
        case ev.PropRemoved():
            prop, title = seen.before.props[event.prop], _title(content, seen.before, event.prop)
            if event.burst:
                log = content.abilities[event.burst].log
                return tr("{prop} bursts.", prop=title) if log is None else _filled(log, title)
            if not prop.health:
                return tr("{prop} breaks.", prop=title)
            if prop.until and prop.until <= seen.before.round:
                return tr("{prop} is gone.", prop=title)
        case ev.Explored() if event.rooms:
            return trn("A room is found.", "{count} rooms are found.", len(event.rooms))
        case ev.TerrainChanged():
            covers = seen.before.board.covers
            if any(each.tile in covers and each.cover is not covers[each.tile] for each in event.tiles):
                return tr("Cover is broken.")
            if not any(isinstance(each, ChangeTerrain) for each in own):
                return tr("The ground changes.")
    return ""
