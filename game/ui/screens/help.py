"""The help overlay: the controls, and each ruleset and the crawl in brief."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.input.devices import Devices
from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Slot, Zoom
from game.input.keys import SLOTS
from game.level.names import rules_name
from game.rules.registry import RULESETS, ruleset
from game.rules.ruleset import Ruleset
from game.text import tr, tr_noop, trc, trc_noop
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.overlay import Overlay
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import button, keycap, keycap_width, tab

PANEL_SIZE = (150 * GRID, 82 * GRID)
PADDING = 4 * GRID
CONTROLS_WIDTH = 72 * GRID
MOUSE_AT, KEYS_AT, GAMEPAD_AT = 21 * GRID, 33 * GRID, 57 * GRID
MOST_BUTTONS = 3
"""Of the abilities, only the first few have room."""
OPEN_CODEX = Signal.NEXT_ENEMY
"""It has a button of its own on a gamepad, and no other use here."""

Primer = Sequence[tuple[str, str, str]]
"""Each topic's icon, and its untranslated heading and text."""


class Control(NamedTuple):
    option: str
    mouse: str
    intents: Sequence[Intent]
    gamepad: Sequence[str] = ()
    """Where the names of single buttons would not say it."""


WAYS = ((0, -1), (-1, 0), (0, 1), (1, 0))
CONTROLS = (
    Control(
        tr_noop("Point at a tile"),
        trc_noop("mouse", "Hover"),
        [Nudge(*way) for way in WAYS],
        (tr_noop("Left stick"),),
    ),
    Control(tr_noop("Move, aim, confirm"), trc_noop("mouse", "Click"), [Signal.CONFIRM]),
    Control(tr_noop("Set a waypoint"), trc_noop("mouse", "Middle click"), [Signal.WAYPOINT]),
    Control(tr_noop("Cancel"), trc_noop("mouse", "Right click"), [Signal.CANCEL]),
    Control(tr_noop("Next unit or target"), trc_noop("mouse", "Click it"), [Signal.NEXT, Signal.PREVIOUS]),
    Control(tr_noop("Point at an enemy"), trc_noop("mouse", "Hover"), [Signal.NEXT_ENEMY]),
    Control(
        tr_noop("Use an ability"),
        trc_noop("mouse", "Action bar"),
        [Slot(index) for index in range(SLOTS)],
    ),
    Control(tr_noop("Undo"), trc_noop("mouse", "Button"), [Signal.UNDO]),
    Control(tr_noop("End the turn"), trc_noop("mouse", "Button"), [Signal.END_TURN]),
    Control(tr_noop("Skip an animation"), trc_noop("mouse", "Click"), [Signal.CONFIRM]),
    Control(
        tr_noop("Pan"), trc_noop("mouse", "Drag"), [Pan(*way) for way in WAYS], (tr_noop("Right stick"),)
    ),
    Control(tr_noop("Zoom"), trc_noop("mouse", "Wheel"), [Zoom(1), Zoom(-1)]),
    Control(
        tr_noop("Turn the camera"), trc_noop("mouse", "Top right"), [Signal.ROTATE_LEFT, Signal.ROTATE_RIGHT]
    ),
    Control(tr_noop("Centre on the unit"), "", [Signal.CENTRE]),
    Control(tr_noop("Heights and ways"), trc_noop("mouse", "Top right"), [Signal.INSPECT]),
    Control(tr_noop("Cut away high ground"), trc_noop("mouse", "Top right"), [Signal.CUTAWAY]),
    Control(tr_noop("Threat map"), trc_noop("mouse", "Top right"), [Signal.THREAT]),
    Control(tr_noop("Animation speed"), trc_noop("mouse", "Top right"), [Signal.SPEED]),
    Control(tr_noop("Longer log"), trc_noop("mouse", "Click it"), [Signal.LOG]),
    Control(tr_noop("Look it up in the codex"), trc_noop("mouse", "Right click"), [Signal.CODEX]),
    Control(tr_noop("How to play"), trc_noop("mouse", "Top right"), [Signal.HELP]),
    Control(tr_noop("Menu"), trc_noop("mouse", "Top right"), [Signal.MENU]),
    Control(tr_noop("Fullscreen"), trc_noop("mouse", "Settings"), [Signal.FULLSCREEN]),
)

CRAWL_PRIMER = (
    (
        "door",
        tr_noop("Doors"),
        tr_noop("A room is unknown until you open its door or see into it. Opening wakes its Monsters."),
    ),
    (
        "move",
        tr_noop("The party"),
        tr_noop("While no Monster is awake, choose a door, a chest or far ground, and all walk there."),
    ),
    (
        "target",
        tr_noop("One Warrior"),
        tr_noop("Moves alone inside the blue outline. Further off, the waypoint button lists its ways."),
    ),
    (
        "power",
        tr_noop("Events"),
        tr_noop("Each round, a Power roll of 1 brings an event. The later it is, the worse they get."),
    ),
    (
        "chest",
        tr_noop("Chests"),
        tr_noop("They hold gold and an item. The best are where no stairs go."),
    ),
    (
        "supplies",
        tr_noop("Items"),
        tr_noop("Use them or hand them to a neighbour from Items, on the action bar. Gear works by itself."),
    ),
    (
        "gold",
        tr_noop("Treasure"),
        tr_noop("Your gold, and the worth of what the living carry, are counted at the end."),
    ),
)


class HelpScreen(Overlay):
    def __init__(
        self, context: Context, under: Screen, rules: Ruleset | None = None, crawl: bool = False
    ) -> None:
        super().__init__(under)
        self._context, self._rules = context, rules
        self._pages: list[tuple[str, Primer]] = [
            *((rules_name(each.name), each.wording.primer) for each in map(ruleset, RULESETS)),
            (tr("Crawl"), CRAWL_PRIMER),
        ]
        self._page = len(RULESETS) if crawl else list(RULESETS).index(rules.name) if rules else 0

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.BACK | Signal.CANCEL | Signal.CONFIRM | Signal.HELP | Signal.MENU:
                return self._under
            case Signal.NEXT | Pan(1, 0) | Nudge(1, 0):
                self._turn_to((self._page + 1) % len(self._pages))
            case Signal.PREVIOUS | Pan(-1, 0) | Nudge(-1, 0):
                self._turn_to((self._page - 1) % len(self._pages))
            case Choose(index, turn) if turn:
                self._turn_to(index)
            case _ if intent is OPEN_CODEX:
                return CodexScreen(self._context, self._under, self._rules, back=self)
        return None

    def draw_panel(self, canvas: Canvas) -> None:
        canvas = canvas.holding(*PANEL_SIZE)
        panel = FRect((0, 0), PANEL_SIZE).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        area = panel.inflate(-2 * PADDING, -2 * PADDING)
        canvas.text(tr("How to play"), (area.left, area.top + 2 * GRID), Size.LARGE, bold=True)
        close = FRect(0, 0, 16 * GRID, 4 * GRID).move_to(topright=area.topright)
        button(canvas, close, tr("Close"), Signal.BACK, "cross")
        codex = close.move_to(right=area.left + CONTROLS_WIDTH)
        button(canvas, codex, tr("Codex"), OPEN_CODEX, "log")
        body = FRect(area.left, area.top + 7 * GRID, CONTROLS_WIDTH, area.height - 7 * GRID)
        _draw_controls(canvas, body, self._context.devices)
        canvas.box(FRect(body.right + PADDING, body.top, 1, body.height), theme.EDGE, corner=0)
        left = body.right + 2 * PADDING
        self._draw_tabs(canvas, left, area.top)
        _draw_primer(canvas, self._pages[self._page][1], body.move_to(left=left, width=area.right - left))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._context.sound.play(Effect.CLICK)

    def _draw_tabs(self, canvas: Canvas, left: float, top: float) -> None:
        for index, (name, _) in enumerate(self._pages):
            rect = FRect(left + index * 13 * GRID, top, 12 * GRID, 4 * GRID)
            tab(canvas, rect, name, index == self._page)
            canvas.hotspot(rect, Choose(index))
        keycap(
            canvas,
            canvas.key_name(Signal.NEXT),
            (left + len(self._pages) * 13 * GRID, top + 2 * GRID),
            "midleft",
        )


def _draw_controls(canvas: Canvas, area: FRect, devices: Devices) -> None:
    pitch = area.height / (len(CONTROLS) + 1)
    for title, left in ((tr("MOUSE"), MOUSE_AT), (tr("KEYS"), KEYS_AT), (tr("GAMEPAD"), GAMEPAD_AT)):
        canvas.text(title, (area.left + left, area.top + pitch / 2), Size.TINY, theme.ACCENT, bold=True)
    for index, (option, mouse, intents, gamepad) in enumerate(CONTROLS):
        y = area.top + (index + 1.5) * pitch
        canvas.text(tr(option), (area.left, y), width=MOUSE_AT - GRID)
        canvas.text(
            trc("mouse", mouse),
            (area.left + MOUSE_AT, y),
            Size.SMALL,
            theme.MUTED,
            width=KEYS_AT - MOUSE_AT - GRID,
        )
        _draw_keys(
            canvas,
            map(devices.bindings.name_of, intents),
            (area.left + KEYS_AT, y),
            GAMEPAD_AT - KEYS_AT - GRID,
        )
        buttons = map(tr, gamepad) if gamepad else map(devices.buttons.name_of, intents[:MOST_BUTTONS])
        _draw_keys(canvas, buttons, (area.left + GAMEPAD_AT, y), area.width + 2 * GRID - GAMEPAD_AT)


def _draw_keys(canvas: Canvas, names: Iterable[str], at: Point, room: float) -> None:
    keys, (x, y) = list(filter(None, names)), at
    widths = [keycap_width(canvas, key) + GRID / 2 for key in keys]
    for key, width in zip(keys, widths, strict=True):
        share = width * min(room / sum(widths), 1)
        keycap(canvas, key, (x, y), "midleft", theme.TEXT, widest=share - GRID / 2)
        x += share


def _draw_primer(canvas: Canvas, primer: Primer, area: FRect) -> None:
    pitch = area.height / len(primer)
    for index, (icon, heading, text) in enumerate(primer):
        top = area.top + index * pitch
        canvas.icon(icon, (area.left + 2 * GRID, top + 3.5 * GRID), 4 * GRID, theme.ACCENT)
        canvas.text(tr(heading), (area.left + 6 * GRID, top + 2 * GRID), bold=True)
        for line, words in enumerate(canvas.wrap(tr(text), area.width - 6 * GRID, Size.SMALL, most_lines=2)):
            canvas.text(words, (area.left + 6 * GRID, top + 36 + line * 2 * GRID), Size.SMALL, theme.MUTED)
