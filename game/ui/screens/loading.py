"""Every save, as a card with its picture."""

import time
from functools import lru_cache
from io import BytesIO

import pygame
from pygame import FRect

from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Zoom
from game.saves.errors import SaveError
from game.saves.labels import Label
from game.saves.listing import Entry
from game.text import capitalised, tr
from game.tiled.errors import printable
from game.ui.save_writer import PICTURE_SIZE
from game.ui.screen import Context, Go, Screen, Transition
from game.ui.screens.dialog import BLACKOUT, Dialog
from game.ui.screens.messages import complaint, question
from game.ui.screens.opening import open_replay, open_save
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import button

COLUMNS, ROWS = 4, 2
WIDEST_CARD = 34 * GRID
WORDS_HEIGHT = 9 * GRID
GAP = 2 * GRID


class LoadScreen:
    def __init__(self, context: Context, back: Screen, playing: bool = False) -> None:
        """With `playing`, it was opened from a game, which `back` returns to."""
        self._context, self._playing = context, playing
        self._back: Screen | Go = back
        context.save_writer.flush()
        self._entries = context.save_writer.save_folder.entries() if context.save_writer.save_folder else []
        self._focus = 0

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.BACK | Signal.CANCEL:
                return self._back
            case Choose(index, turn):
                self._move(index - self._focus)
                return self._choose() if turn else None
            case Signal.CONFIRM:
                return self._choose()
            case Pan(right, down) | Nudge(right, down):
                self._move(right + down * COLUMNS)
            case Signal.NEXT | Signal.PREVIOUS:
                self._turn_page(1 if intent is Signal.NEXT else -1)
            case Zoom(steps):
                self._move(-steps * COLUMNS)
        return None

    def update(self, seconds: float) -> Transition:
        return None

    def idle(self, seconds: float) -> Transition:
        return self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.shade(BLACKOUT)
        width = min(WIDEST_CARD, (canvas.area.width - 8 * GRID - (COLUMNS - 1) * GAP) / COLUMNS)
        height = width * PICTURE_SIZE[1] / PICTURE_SIZE[0] + WORDS_HEIGHT
        grid = FRect(0, 0, COLUMNS * (width + GAP) - GAP, ROWS * (height + GAP) - GAP)
        grid.center = (canvas.area.centerx, canvas.area.centery + 3 * GRID)
        self._draw_heading(canvas, grid)
        if not self._entries:
            nothing = tr(
                "Nothing is saved yet. Every battle, campaign and expedition saves itself as you play."
            )
            canvas.text(nothing, grid.center, Size.HEADING, theme.MUTED, anchor="center")
        first = self._page * COLUMNS * ROWS
        for place, entry in enumerate(self._entries[first : first + COLUMNS * ROWS]):
            row, column = divmod(place, COLUMNS)
            rect = FRect(grid.left + column * (width + GAP), grid.top + row * (height + GAP), width, height)
            _draw_entry(canvas, entry, rect, first + place == self._focus)
            canvas.hotspot(rect, Choose(first + place))

    @property
    def _page(self) -> int:
        return self._focus // (COLUMNS * ROWS)

    @property
    def _pages(self) -> int:
        return max(len(self._entries) - 1, 0) // (COLUMNS * ROWS) + 1

    def _draw_heading(self, canvas: Canvas, grid: FRect) -> None:
        back = FRect(0, 0, 15 * GRID, 4 * GRID).move_to(bottomright=(grid.right, grid.top - GAP))
        canvas.text(tr("Saves and replays"), (grid.left, back.centery), Size.LARGE, bold=True)
        button(canvas, back, tr("Back"), Signal.BACK, "cross")
        if self._pages > 1:
            more = back.move_to(width=22 * GRID).move_to(right=back.left - GRID)
            button(
                canvas,
                more,
                tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages),
                Signal.NEXT,
                "speed",
            )

    def _move(self, by: int) -> None:
        self._focus = max(min(self._focus + by, len(self._entries) - 1), 0)

    def _turn_page(self, by: int) -> None:
        self._focus = (self._page + by) % self._pages * COLUMNS * ROWS

    def _choose(self) -> Transition:
        if not self._entries:
            return None
        context, entry = self._context, self._entries[self._focus]
        context.sound.play(Effect.CLICK)
        if isinstance(entry.label, SaveError):
            return complaint(
                context,
                self,
                tr("This save does not open"),
                tr("{error}. It is left as it is.", error=entry.label),
            )
        name, delete = _name_of(entry.label), Button(tr("Delete"), lambda: self._delete(entry))
        buttons = [
            Button(tr("Open"), lambda: self._open(entry, dialog)),
            Button(tr("Watch the replay"), lambda: open_replay(context, dialog, entry.path)),
        ]
        rows = [Note(entry.label.detail)]
        if self._playing and entry.path == context.save_writer.autosave:
            rows.append(Note(tr("This is the game that you are playing."), colour=theme.GOOD))
        else:
            title = tr("Delete this save?")
            buttons.append(Button(tr("Delete"), lambda: question(context, dialog, title, name, delete)))
        menu = Menu(context.sound, [*buttons, Button(tr("Back"), lambda: self)])
        dialog: Dialog = Dialog(name, rows, menu, self, back=lambda: self)
        return dialog

    def _open(self, entry: Entry, under: Screen) -> Transition:
        anyway = Button(tr("Open it anyway"), lambda: open_save(self._context, under, entry.path))
        if not self._playing or self._context.save_writer.secure():
            return anyway.press()
        text = tr("The game that you are playing is not saved, and will be lost.")
        return question(self._context, under, tr("Leave this game?"), text, anyway)

    def _delete(self, entry: Entry) -> Transition:
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            return complaint(
                self._context, self, tr("Not deleted"), printable(f"{entry.path}: {error.strerror}")
            )
        self._entries.remove(entry)
        # The title screen that is behind may be offering this very save.
        self._back = self._back if self._playing else Go.TITLE
        self._move(0)
        return self


def _draw_entry(canvas: Canvas, entry: Entry, rect: FRect, focused: bool) -> None:
    canvas.box(rect, theme.RAISED if focused else theme.SOLID_PANEL, theme.ACCENT if focused else theme.EDGE)
    well = rect.move_to(height=rect.height - WORDS_HEIGHT).inflate(-GRID, -GRID)
    label, left, room = entry.label, well.left + GRID, well.width - 2 * GRID
    canvas.box(well, theme.INK, corner=2)
    if isinstance(label, SaveError):
        Note(capitalised(label.reason), "warning", theme.BAD, most_lines=5).draw(
            canvas, well.inflate(-GAP, -GAP)
        )
        name, detail = printable(entry.path.name), tr("Does not open")
    else:
        picture = _picture(label.picture)
        canvas.picture(picture, well) if picture else canvas.icon("flag", well.center, 5 * GRID, theme.FAINT)
        name, detail = _name_of(label), label.detail
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(max(entry.saved_at, 0)))
    canvas.text(name, (left, well.bottom + 2.25 * GRID), bold=True, width=room)
    canvas.text(detail, (left, well.bottom + 4.75 * GRID), Size.SMALL, theme.MUTED, width=room)
    canvas.text(when, (left, well.bottom + 7.25 * GRID), Size.SMALL, theme.MUTED)
    if entry.automatic:
        at = (left + room, well.bottom + 7.25 * GRID)
        canvas.text(tr("Autosave"), at, Size.SMALL, theme.GOOD, anchor="midright")


def _name_of(label: Label) -> str:
    return label.name or tr(label.title)


@lru_cache(maxsize=2 * COLUMNS * ROWS)
def _picture(jpeg: bytes) -> pygame.Surface | None:
    """A save whose picture is missing or damaged is still a good save."""
    try:
        loaded = pygame.image.load(BytesIO(jpeg), "jpg")
    except pygame.error:
        return None
    picture = pygame.Surface(PICTURE_SIZE, pygame.SRCALPHA)
    picture.blit(loaded)
    return picture
