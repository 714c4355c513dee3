"""The log: what a side has seen, in words."""

from collections import deque
from typing import NamedTuple

from game.battle.seen_events import SeenEvent
from game.input.intents import Signal
from game.render.playback.still import SIDE_COLOURS
from game.render.stage import Colour
from game.rules.model import events as ev
from game.rules.model.actions import Action
from game.rules.model.chance import Purpose
from game.rules.model.units import Status
from game.rules.objectives import HOLD_ROUNDS
from game.rules.ruleset import Wording
from game.terms import Objective
from game.ui.battle.hud.panels.controls import COLUMN_WIDTH
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.cards import PADDING, Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID
from game.ui.toolkit.widgets import keycap, percent

MOST_LINES = 200
SHORT_HEIGHT = 14 * GRID
DEEDS = {
    Action.SHOOT: "{unit} shoots at {target}.",
    Action.MELEE: "{unit} strikes at {target}.",
    Action.SPELL: "{unit} casts at {target}.",
    Action.HEAL: "{unit} tends {target}.",
    Action.RALLY: "{unit} rallies {target}.",
    Action.LEVITATE: "{unit} levitates {target}.",
    Action.OVERWATCH: "{unit} goes on overwatch.",
    Action.HUNKER: "{unit} hunkers down.",
}
CLIMBS = {
    ev.Gait.LADDER: "takes the ladder",
    ev.Gait.LEDGE: "takes the ledge",
    ev.Gait.JUMP: "jumps down",
    ev.Gait.FALL: "falls",
    ev.Gait.CLIMB: "climbs",
    ev.Gait.ROPE: "takes the Rope",
    ev.Gait.CRAWL: "crawls over the wall",
}


class Line(NamedTuple):
    text: str
    colour: Colour = theme.MUTED


class Log:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self.lines: deque[Line] = deque(maxlen=MOST_LINES)
        self.expanded = False

    def tell(self, seen: SeenEvent) -> None:
        event = seen.event
        line = _of_unit(seen, event) if isinstance(event, ev.UnitFact) else _of_battle(self._wording, seen)
        if line:
            self.lines.append(line)

    def draw(self, canvas: Canvas, bottomright: Point, most_height: float) -> None:
        """Draw as many of the latest lines as fit."""
        height = most_height if self.expanded else min(SHORT_HEIGHT, most_height)
        _draw_lines(canvas, list(self.lines), bottomright, height)


@cached_panel
def _draw_lines(canvas: Canvas, lines: list[Line], bottomright: Point, most_height: float) -> None:
    room = most_height - 6 * GRID
    if room < -GRID / 2:
        return
    notes: list[Row] = []
    for line in reversed(lines):
        note = Note(line.text, colour=line.colour, most_lines=2)
        room -= note.height(canvas, COLUMN_WIDTH - 2 * PADDING)
        if room < 0:
            break
        notes.insert(0, note)
    rows = [Heading("Log", icon="log", colour=theme.MUTED), *notes]
    rect = card_rect(canvas, rows, COLUMN_WIDTH, bottomright=bottomright)
    draw_card(canvas, rows, rect)
    keycap(canvas, canvas.key_name(Signal.LOG), (rect.right - GRID, rect.top + 22), "midright")
    canvas.hotspot(rect, Signal.LOG)


def _of_unit(seen: SeenEvent, event: ev.UnitFact) -> Line | None:
    name, board = event.unit, seen.before.board
    colour = SIDE_COLOURS[seen.before.units[name].side]
    match event:
        case ev.Acted(reaction=True):
            return Line(f"{name} fires on overwatch at {event.target}.", colour)
        case ev.Acted() if event.action in DEEDS:
            return Line(DEEDS[event.action].format(unit=name, target=event.target), colour)
        case ev.Stepped() if event.gait in CLIMBS and board.height(event.tile) != board.height(event.origin):
            return Line(f"{name} {CLIMBS[event.gait]} to height {board.height(event.tile)}.", colour)
        case ev.Checked():
            return _of_check(event)
        case ev.Hurt():
            return Line(
                f"{name} takes {event.amount}{', a critical hit' if event.critical else ''}.", theme.TEXT
            )
        case ev.Healed():
            return Line(f"{name} regains {event.amount}.", theme.TEXT)
        case ev.Died():
            return Line(f"{name} is killed.", theme.TEXT)
        case ev.Interrupted():
            return Line(f"{name} runs into an unseen enemy.", colour)
        case ev.StatusSet(status=Status.PINNED | Status.PRONE, on=True):
            return Line(f"{name} is {event.status}.")
    return None


def _of_check(event: ev.Checked) -> Line | None:
    check = event.check
    if check.purpose is Purpose.CRITICAL:
        return None
    outcome = ("Miss", "Hit") if check.purpose is Purpose.HIT else ("Failed", "Passed")
    if check.difficulty is None:
        return Line(f"{outcome[event.passed]}, at {percent(check.chance)}.")
    return Line(f"{outcome[event.passed]}: rolled {event.face}, needing {check.needs} {check.purpose}.")


def _of_battle(wording: Wording, seen: SeenEvent) -> Line | None:
    match event := seen.event:
        case ev.TurnBegan():
            return Line(f"Round {event.round}: {wording.sides[event.side]}", theme.ACCENT)
        case ev.Spotted(known=True) if not seen.after.surveying:
            return Line(f"{event.unit} is spotted.", SIDE_COLOURS[event.side.opponent])
        case ev.Surveyed(on=True):
            return Line("From the top, every enemy is seen.", theme.TEXT)
        case ev.Rolled(purpose=Purpose.POWER):
            return Line(f"The Power roll is {event.total}.")
        case ev.RopeSet(rope=None):
            return Line("The Rope is gone." if event.gone else "The Rope is collected.", theme.TEXT)
        case ev.Progressed() if seen.after.board.objective is Objective.SCOUT:
            return Line("The landmark is scouted.", theme.TEXT)
        case ev.Progressed():
            held = f"The ground is held: {event.progress} of {HOLD_ROUNDS}."
            return Line(held if event.progress else "The hold is broken.", theme.TEXT)
    return None
