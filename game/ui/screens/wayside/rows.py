"""The rows of an event's panel, and the frame that it shares with a trader's."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.campaign.expedition.state import Expedition
from game.campaign.party.members import unit_of
from game.content.units import Profile
from game.input.intents import Intent, Signal
from game.render.playback.resting import SIDE_COLOURS
from game.terms import Side
from game.text import tr, tr_name
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, HEADER, draw_choice, draw_face
from game.ui.screens.wayside.texts import Line
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import LINE, Note, Row
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import bar

PANEL_WIDTH = 72 * GRID
PADDING = 2 * GRID
INNER_WIDTH = PANEL_WIDTH - 2 * PADDING
LEAST_SCENE = 76 * GRID
"""Room for a full party's portraits, and the Menu button."""
PORTRAIT = 10 * GRID
FACE = 5 * GRID
ODDS_WIDTH = 5 * GRID


@dataclass(frozen=True)
class Portrait:
    look: Profile
    name: str = ""
    dim: bool = False


@dataclass(frozen=True)
class Passage:
    """Prose, beside the portraits of those who are in it."""

    text: str
    portraits: Sequence[Portrait] = ()

    def height(self, canvas: Canvas, width: float) -> float:
        faces = PORTRAIT + LINE * any(each.name for each in self.portraits) if self.portraits else 0
        return max(self._note.height(canvas, width - self._indent), faces) + 1.5 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        for index, each in enumerate(self.portraits):
            face = FRect(rect.left + index * (PORTRAIT + GRID), rect.top, PORTRAIT, PORTRAIT)
            draw_face(canvas, each.look, face, each.dim)
            at = (face.centerx, face.bottom + LINE / 2 + 2)
            canvas.text(
                tr_name(each.name), at, Size.SMALL, theme.MUTED, bold=True, anchor="center", width=PORTRAIT
            )
        self._note.draw(canvas, rect.move_to(left=rect.left + self._indent, width=rect.width - self._indent))

    @property
    def _indent(self) -> float:
        return len(self.portraits) * (PORTRAIT + GRID) + GRID * bool(self.portraits)

    @property
    def _note(self) -> Note:
        return Note(self.text, colour=theme.NARRATION, size=Size.HEADING, most_lines=30)


@dataclass(frozen=True)
class Consequences:
    """Short sentences that run on from one another, after their odds if they have any."""

    lines: Sequence[Line]
    odds: str = ""

    def height(self, canvas: Canvas, width: float) -> float:
        return max(
            top + note.height(canvas, width - left) - 1 for note, left, top in self._laid(canvas, width)
        )

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.text(self.odds, (rect.left, rect.top + LINE / 2), Size.SMALL, bold=True, width=ODDS_WIDTH)
        for note, left, top in self._laid(canvas, rect.width):
            note.draw(canvas, FRect(rect.left + left, rect.top + top, rect.width - left, LINE))

    def _laid(self, canvas: Canvas, width: float) -> Iterator[tuple[Note, float, float]]:
        start = left = ODDS_WIDTH if self.odds else 0.0
        top = below = 0.0
        for line in self.lines or [Line(tr("Nothing comes of it."))]:
            note = Note(line.text, line.icon or None, line.colour)
            wide = canvas.measure(line.text, Size.SMALL) + 3 * GRID * bool(line.icon) + 2
            if left > start and left + wide > width:
                left, top = start, below
            yield note, left, top
            left, below = left + wide + 1.5 * GRID, top + note.height(canvas, width - left) - 1


@dataclass(frozen=True)
class ChoiceRow:
    label: str
    tag: str
    look: Profile | None
    rows: Sequence[Row]
    intent: Intent | None
    focused: bool = False
    usable: bool = True

    def height(self, canvas: Canvas, width: float) -> float:
        inside = sum(row.height(canvas, width - FACE - 3 * GRID) for row in self.rows)
        return max(inside + 4.25 * GRID, FACE + 1.5 * GRID) + GRID * 0.75

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        box = rect.move_to(height=rect.height - GRID * 0.75)
        canvas.box(
            box, theme.RAISED if self.usable else theme.PANEL, theme.ACCENT if self.focused else theme.EDGE
        )
        canvas.hotspot(box, self.intent)
        face = FRect(box.left + 0.75 * GRID, box.top + 0.75 * GRID, FACE, FACE)
        colour = theme.FAINT if not self.usable else theme.ACCENT if self.focused else theme.TEXT
        if self.look:
            draw_face(canvas, self.look, face, not self.usable)
        else:
            canvas.icon("move" if self.usable else "cross", face.center, 20, colour)
        left, right, middle = face.right + 1.25 * GRID, box.right - GRID, box.top + 2 * GRID
        tagged = canvas.text(
            self.tag, (right, middle), Size.SMALL, theme.MUTED, anchor="midright", width=16 * GRID
        )
        canvas.text(
            self.label, (left, middle), Size.BODY, colour, bold=True, width=right - left - tagged - GRID
        )
        top = box.top + 3.5 * GRID
        for row in self.rows:
            row.draw(canvas, FRect(left, top, right - left, height := row.height(canvas, right - left)))
            top += height


def draw_panel(canvas: Canvas, height: float, spare: float = 0) -> tuple[Canvas, FRect]:
    """Draw the panel on the right. Return a canvas on which it could grow by `spare`, and the room inside."""
    header = HEADER * canvas.scale
    share = (canvas.area.height - HEADER) / (height + spare + 2 * PADDING + 2 * MARGIN)
    canvas = canvas.shrunk(share)
    panel = FRect(0, 0, PANEL_WIDTH, height + 2 * PADDING)
    panel.topright = (canvas.area.right - MARGIN, header / canvas.scale + MARGIN)
    canvas.panel(panel, theme.SOLID_PANEL)
    return canvas, panel.inflate(-2 * PADDING, -2 * PADDING)


def with_room(canvas: Canvas) -> tuple[Canvas, float]:
    """Return a canvas with room for the panel and the scene, and where across it the scene's middle is."""
    canvas = canvas.holding(PANEL_WIDTH + LEAST_SCENE, 0)
    return canvas, (1 - (PANEL_WIDTH + MARGIN) / canvas.area.width) / 2


def draw_party(canvas: Canvas, run: Expedition, selected: str | None) -> None:
    """Draw everyone's face and health along the foot of the scene, since choices turn on them."""
    menu = FRect(MARGIN, HEADER + MARGIN, 14 * GRID, BUTTON_HEIGHT)
    draw_choice(canvas, menu, tr("Menu"), "menu", Signal.MENU, False)
    for index, member in enumerate(run.party):
        unit = unit_of(run, member)
        card = FRect(
            MARGIN + index * 12 * GRID, canvas.area.bottom - MARGIN - 8 * GRID, 11.5 * GRID, 8 * GRID
        )
        canvas.panel(card, theme.PANEL, theme.ACCENT if member.name == selected else theme.EDGE)
        draw_face(canvas, unit.profile, face := FRect(card.left + 4, card.top + 4, FACE - 2, FACE - 2))
        left, colour = face.right + 5, theme.BAD if member.wounds else theme.TEXT
        room = card.right - 4 - left
        canvas.text(
            f"{unit.health}/{unit.profile.health}", (left, face.top + 11), Size.SMALL, colour, width=room
        )
        bar(
            canvas,
            FRect(left, face.top + 25, room, 6),
            unit.health,
            unit.profile.health,
            SIDE_COLOURS[Side.PLAYER],
        )
        canvas.text(
            tr_name(member.name),
            (face.left + 1, card.bottom - 11),
            Size.SMALL,
            bold=True,
            width=card.width - GRID,
        )
