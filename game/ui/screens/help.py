"""The help overlay: the controls, and a ruleset in brief."""

from pygame import FRect

from game.input.intents import Choose, Intent, Pan, Signal
from game.rules.registry import RULESETS
from game.rules.ruleset import Ruleset
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.screen import Context, Screen, Transition
from game.ui.sound import Effect
from game.ui.theme import GRID, Size
from game.ui.widgets import button, keycap, keycap_width

PANEL_SIZE = (136 * GRID, 76 * GRID)
PADDING = 4 * GRID
CONTROLS_WIDTH = 56 * GRID
# What it does, how with the mouse, and its keys.
CONTROLS = (
    ("Point at a tile", "Hover", ("W", "A", "S", "D")),
    ("Move, aim, confirm", "Click", ("Enter",)),
    ("Set a waypoint", "Middle click", ("G",)),
    ("Cancel", "Right click", ("Esc",)),
    ("Next unit or target", "Click it", ("Tab",)),
    ("Point at an enemy", "Hover", ("F",)),
    ("Use an ability", "Action bar", ("1-9",)),
    ("End the turn", "Button", ("T",)),
    ("Skip an animation", "Click", ("Space",)),
    ("Pan", "Drag", ("Arrows",)),
    ("Zoom", "Wheel", ("+", "-")),
    ("Turn the camera", "Top right", ("Q", "E")),
    ("Centre on the unit", "", ("C",)),
    ("Heights and ways", "Top right", ("I",)),
    ("Cut away high ground", "Top right", ("Z",)),
    ("Threat map", "Top right", ("V",)),
    ("Animation speed", "Top right", ("X",)),
    ("Longer log", "Click it", ("L",)),
    ("Fullscreen", "Settings", ("F11",)),
)


class HelpScreen:
    def __init__(self, context: Context, under: Screen, rules: Ruleset | None = None) -> None:
        self._context = context
        self._under = under
        self._rulesets = list(RULESETS.values())
        self._page = self._rulesets.index(rules) if rules else 0

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.BACK | Signal.CANCEL | Signal.CONFIRM | Signal.HELP:
                return self._under
            case Signal.NEXT | Signal.PREVIOUS | Pan(down=0):
                self._turn_to((self._page + 1) % len(self._rulesets))
            case Choose(index, turn) if turn:
                self._turn_to(index)
        return None

    def update(self, seconds: float) -> Transition:
        return self._under.idle(seconds)

    def idle(self, seconds: float) -> Transition:
        return self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._under.draw(canvas)
        canvas.shade()
        panel = FRect((0, 0), PANEL_SIZE).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        area = panel.inflate(-2 * PADDING, -2 * PADDING)
        canvas.text("How to play", (area.left, area.top + 2 * GRID), Size.LARGE, bold=True)
        close = FRect(0, 0, 16 * GRID, 4 * GRID).move_to(topright=area.topright)
        button(canvas, close, "Close", Signal.BACK, "cross")
        body = FRect(area.left, area.top + 7 * GRID, CONTROLS_WIDTH, area.height - 7 * GRID)
        _draw_controls(canvas, body)
        canvas.box(FRect(body.right + PADDING, body.top, 1, body.height), theme.EDGE, corner=0)
        left = body.right + 2 * PADDING
        self._draw_tabs(canvas, left, area.top)
        _draw_primer(canvas, self._rulesets[self._page], body.move_to(left=left, width=area.right - left))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._context.sound.play(Effect.CLICK)

    def _draw_tabs(self, canvas: Canvas, left: float, top: float) -> None:
        for index, rules in enumerate(self._rulesets):
            tab = FRect(left + index * 13 * GRID, top, 12 * GRID, 4 * GRID)
            open_ = index == self._page
            canvas.box(tab, theme.ACCENT if open_ else theme.RAISED, theme.EDGE)
            canvas.text(
                rules.wording.title,
                tab.center,
                colour=theme.INK if open_ else theme.TEXT,
                bold=True,
                anchor="center",
            )
            canvas.hotspot(tab, Choose(index))
        keycap(canvas, "Tab", (left + len(self._rulesets) * 13 * GRID, top + 2 * GRID), "midleft")


def _draw_controls(canvas: Canvas, area: FRect) -> None:
    pitch = area.height / len(CONTROLS)
    for index, (deed, mouse, keys) in enumerate(CONTROLS):
        y = area.top + (index + 0.5) * pitch
        canvas.text(deed, (area.left, y))
        canvas.text(mouse, (area.left + 25 * GRID, y), Size.SMALL, theme.MUTED)
        x = area.left + 42 * GRID
        for key in keys:
            keycap(canvas, key, (x, y), "midleft", theme.TEXT)
            x += keycap_width(canvas, key) + GRID / 2


def _draw_primer(canvas: Canvas, rules: Ruleset, area: FRect) -> None:
    pitch = area.height / len(rules.wording.primer)
    for index, (icon, heading, text) in enumerate(rules.wording.primer):
        top = area.top + index * pitch
        canvas.icon(icon, (area.left + 2 * GRID, top + 3.5 * GRID), 4 * GRID, theme.ACCENT)
        canvas.text(heading, (area.left + 6 * GRID, top + 2 * GRID), bold=True)
        for line, words in enumerate(canvas.wrap(text, area.width - 6 * GRID, Size.SMALL, most_lines=2)):
            canvas.text(words, (area.left + 6 * GRID, top + 36 + line * 2 * GRID), Size.SMALL, theme.MUTED)
