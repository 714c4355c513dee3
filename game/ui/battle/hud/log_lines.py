"""What a side has seen, in words."""

from typing import NamedTuple

from game.battle.seen_events import SeenEvent
from game.content.library import Content
from game.render.playback.resting import SIDE_COLOURS
from game.render.stage import Colour
from game.rules.model import events as ev
from game.rules.model.chance import Purpose
from game.rules.objectives import HOLD_ROUNDS
from game.rules.ruleset import Ruleset
from game.terms import Objective
from game.text import tr, tr_noop, trn
from game.ui.battle.hud.labels import action_name
from game.ui.toolkit import theme
from game.ui.toolkit.widgets import percent

CLIMBS = {
    ev.Gait.LADDER: tr_noop("{unit} takes the ladder to height {height}."),
    ev.Gait.LEDGE: tr_noop("{unit} takes the ledge to height {height}."),
    ev.Gait.JUMP: tr_noop("{unit} jumps down to height {height}."),
    ev.Gait.FALL: tr_noop("{unit} falls to height {height}."),
    ev.Gait.CLIMB: tr_noop("{unit} climbs to height {height}."),
    ev.Gait.CRAWL: tr_noop("{unit} crawls over the wall to height {height}."),
}


class Line(NamedTuple):
    text: str
    colour: Colour = theme.MUTED


def line_for(rules: Ruleset, seen: SeenEvent) -> Line | None:
    event = seen.event
    if not isinstance(event, ev.UnitFact):
        return _of_battle(rules, seen)
    colour = SIDE_COLOURS[seen.before.units[event.unit].side]
    if text := _of_action(rules.content, event) if isinstance(event, ev.Acted) else _of_movement(seen, event):
        return Line(text, colour)
    if text := _of_health(rules.content, event):
        return Line(text, theme.TEXT)
    text = (
        _of_check(rules.content, event) if isinstance(event, ev.Checked) else _of_status(rules.content, event)
    )
    return Line(text) if text else None


def _of_action(content: Content, event: ev.Acted) -> str:
    ability = content.abilities[event.action]
    own = (event.reaction and ability.reaction_text) or ability.log
    if own is not None:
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
    return tr(line).replace("{unit}", unit).replace("{target}", target or "")


def _of_movement(seen: SeenEvent, event: ev.UnitFact) -> str:
    name, height = event.unit, seen.before.board.height
    match event:
        case ev.Stepped(gait=ev.Gait.PUSHED_OFF) | ev.Dropped():
            levels = (
                event.levels if isinstance(event, ev.Dropped) else height(event.origin) - height(event.tile)
            )
            return trn("{unit} falls {count} level.", "{unit} falls {count} levels.", levels, unit=name)
        case ev.Stepped() if event.gait in CLIMBS and height(event.tile) != height(event.origin):
            return tr(CLIMBS[event.gait], unit=name, height=height(event.tile))
        case ev.Collided():
            if other := seen.before.unit_at(event.tile):
                return tr("{unit} slams into {other}.", unit=name, other=other.name)
            return tr("{unit} slams into what is behind.", unit=name)
        case ev.Interrupted():
            return tr("{unit} runs into an unseen enemy.", unit=name)
    return ""


def _of_health(content: Content, event: ev.UnitFact) -> str:
    match event:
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
        case ev.Healed():
            return tr("{unit} regains {amount}.", unit=event.unit, amount=event.amount)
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
    check, roll = event.check, {"face": event.face, "needs": event.check.needs}
    if check.purpose is Purpose.CRITICAL:
        return ""
    if check.ability:
        ability = action_name(content, check.ability)
        if event.passed:
            return tr("{ability} passed: rolled {face}, needing {needs}.", ability=ability, **roll)
        return tr("{ability} failed: rolled {face}, needing {needs}.", ability=ability, **roll)
    if check.difficulty is None:
        chance = percent(check.chance)
        return (
            tr("Hit, at {chance}.", chance=chance)
            if event.passed
            else tr("Miss, at {chance}.", chance=chance)
        )
    if event.passed:
        return tr("Hit: rolled {face}, needing {needs} to hit.", **roll)
    return tr("Miss: rolled {face}, needing {needs} to hit.", **roll)


def _of_battle(rules: Ruleset, seen: SeenEvent) -> Line | None:
    match event := seen.event:
        case ev.TurnBegan():
            side = tr(rules.wording.sides[event.side].name)
            return Line(tr("Round {round}: {side}", round=event.round, side=side), theme.ACCENT)
        case ev.Spotted(known=True) if not seen.after.surveying:
            return Line(tr("{unit} is spotted.", unit=event.unit), SIDE_COLOURS[event.side.opponent])
        case ev.Spawned(unit=unit):
            return Line(tr("{unit} joins the battle.", unit=unit.name), SIDE_COLOURS[unit.side])
        case ev.Rolled(purpose=Purpose.POWER):
            return Line(tr("The Power roll is {total}.", total=event.total))
    text = _of_the_board(rules.content, seen)
    return Line(text, theme.TEXT) if text else None


def _of_the_board(content: Content, seen: SeenEvent) -> str:
    match event := seen.event:
        case ev.Surveyed(on=True):
            return tr("From the top, every enemy is seen.")
        case ev.TerrainChanged():
            return tr("The ground changes.")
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
            return tr("The ground is held: {rounds} of {needed}.", rounds=event.progress, needed=HOLD_ROUNDS)
    return ""
