"""Renaming a member: by typing, or from a grid of letters for a gamepad or a mouse."""

from collections.abc import Callable
from typing import Generic

import pygame
from pygame import FRect

from game.campaign.party.members import NAMES, unit_of
from game.campaign.party.people import LONGEST_NAME, renamed, tidy_name, why_not_named
from game.campaign.party.state import AnyRun, Member
from game.generate.rng import Rng
from game.input.intents import Choose, Intent, Signal
from game.text import tr, tr_name
from game.ui.screen import Screen, Transition
from game.ui.screens.camp.controller import RunController
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice, draw_face
from game.ui.screens.overlay import Overlay
from game.ui.screens.typing import NameField, Typing
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note
from game.ui.toolkit.theme import GRID, Size

COLUMNS, ROWS = 12, 3
KEYS = COLUMNS * ROWS
ALPHABETS = (
    "abcdefghijklmnopqrstuvwxyzéöüñçø'-. ",
    "áàâäãåæąčćďèêëěęíîïłńóôõřšșßúùýžżþð ",
    "αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋ- ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяії ",
)
KEY = 6 * GRID
PADDING = 3 * GRID
SIZE = (COLUMNS * KEY + 2 * PADDING, 57 * GRID)
ACROSS = 3
"""Buttons in a row."""
SPAN = COLUMNS // ACROSS
DONE = KEYS + ACROSS


class NamingScreen(Overlay, Generic[AnyRun]):
    def __init__(self, controller: RunController[AnyRun], under: Screen, member: Member) -> None:
        super().__init__(under)
        self._controller, self._member = controller, member
        self._field = NameField(tr_name(member.name), LONGEST_NAME)
        self._offered = member.name
        """The name whose translation the field shows, until something is typed."""
        self._typing = Typing(controller.context, self._field, self.handle)
        initial = self._field.text[:1].lower()
        self._alphabet = next((index for index, each in enumerate(ALPHABETS) if initial in each), 0)
        self._focus, self._shifted = DONE, False
        self._suggestions = Rng(f"names {controller.state.seed} {member.name}").shuffled(NAMES)
        self._buttons: list[tuple[str, str, Callable[[], Transition]]] = [
            (tr("Rub out"), "undo", self._field.rub_out),
            (tr("Change case"), "height", self._shift),
            (tr("Other letters"), "rotate_right", self._next_alphabet),
            (tr("Rename"), "check", self._rename),
            (tr("Suggest one"), "help", self._suggest),
            (tr("Back"), "cross", lambda: under),
        ]

    def hear(self, event: pygame.Event) -> bool:
        # After typing, Enter takes the name, whatever the pointer has passed over.
        if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._focus = DONE
        return self._typing.hear(event)

    def handle(self, intent: Intent) -> Transition:
        if isinstance(intent, Choose):
            self._focus = intent.index
        self._move(*direction(intent))
        if intent is Signal.NEXT_ENEMY:
            self._field.rub_out()
        elsewhere = self._under if intent in LEAVING else self._rename() if intent is Signal.MENU else None
        if intent is Signal.CONFIRM or (isinstance(intent, Choose) and intent.turn):
            elsewhere = self._press()
        return self._typing.unless(elsewhere)

    def update(self, seconds: float) -> Transition:
        return self._typing.update() or super().update(seconds)

    def _move(self, right: int, down: int) -> None:
        if self._focus < KEYS:
            row, column = divmod(self._focus, COLUMNS)
        else:
            row, column = divmod(self._focus - KEYS, ACROSS)
            row, column, right = row + ROWS, column * SPAN, right * SPAN
        row, column = (row + down) % (ROWS + len(self._buttons) // ACROSS), (column + right) % COLUMNS
        self._focus = row * COLUMNS + column if row < ROWS else KEYS + (row - ROWS) * ACROSS + column // SPAN

    def _press(self) -> Transition:
        self._controller.context.sound.play(Effect.CLICK)
        if self._focus >= KEYS:
            return self._buttons[self._focus - KEYS][2]()
        self._field.type(self._letter(self._focus))
        self._shifted = False
        return None

    def _letter(self, index: int) -> str:
        """A word starts with a capital."""
        letter, typed = ALPHABETS[self._alphabet][index], self._field.typed
        capital = (typed[-1:] in " -") != self._shifted
        return letter.upper() if capital and len(letter.upper()) == 1 else letter

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _next_alphabet(self) -> None:
        self._alphabet = (self._alphabet + 1) % len(ALPHABETS)

    def _suggest(self) -> None:
        for _ in NAMES:
            self._suggestions.append(name := self._suggestions.pop(0))
            if name != self._member.name and not self._refusal(name):
                self._offered = name
                self._field.suggest(tr_name(name))
                return

    @property
    def _name(self) -> str:
        return tidy_name(self._field.text) if self._field.text == self._field.typed else self._offered

    def _refusal(self, name: str) -> str | None:
        return why_not_named(self._controller.state, self._member, name, self._controller.reserved_names())

    def _rename(self) -> Transition:
        name = self._name
        if self._refusal(name):
            self._controller.context.sound.play(Effect.REFUSE)
            return None
        typed = bool(self._field.typed) or (self._member.typed and name == self._member.name)
        self._controller.become(renamed(self._controller.state, self._member.name, name, typed))
        return self._under

    def draw_panel(self, canvas: Canvas) -> None:
        panel = FRect((0, 0), SIZE).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        inner = panel.inflate(-2 * PADDING, -2 * PADDING)
        face = FRect(inner.topleft, (11 * GRID, 11 * GRID))
        draw_face(canvas, unit_of(self._controller.state, self._member).profile, face)
        left, room = face.right + 2 * GRID, inner.right - face.right - 2 * GRID
        title = tr("A new name for {name}", name=self._member.name)
        canvas.text(title, (left, face.top + 2 * GRID), Size.LARGE, bold=True, width=room)
        self._field.draw(canvas, FRect(left, face.bottom - 6 * GRID, room, 6 * GRID))
        refusal = self._refusal(self._name)
        note = Note(refusal, "warning", theme.BAD, most_lines=1) if refusal else _advice(canvas)
        note.draw(canvas, inner.move_to(top=face.bottom + 2 * GRID))
        top = face.bottom + 7 * GRID
        for index in range(KEYS):
            row, column = divmod(index, COLUMNS)
            self._draw_key(canvas, index, FRect(inner.left + column * KEY, top + row * KEY, KEY - 4, KEY - 4))
        top += ROWS * KEY + 2 * GRID
        for index, (label, icon, _) in enumerate(self._buttons, KEYS):
            row, column = divmod(index - KEYS, ACROSS)
            at = (inner.left + column * SPAN * KEY, top + row * (BUTTON_HEIGHT + 2 * GRID))
            rect, usable = FRect(at, (SPAN * KEY - 4, BUTTON_HEIGHT)), index != DONE or not refusal
            draw_choice(canvas, rect, label, icon, Choose(index), index == self._focus, usable=usable)

    def _draw_key(self, canvas: Canvas, index: int, rect: FRect) -> None:
        focused, letter = index == self._focus, self._letter(index)
        canvas.box(rect, theme.ACCENT if focused else theme.RAISED, theme.EDGE)
        canvas.hotspot(rect, Choose(index))
        colour = theme.INK if focused else theme.TEXT
        if letter == " ":
            canvas.box(FRect(0, 0, 18, 2).move_to(center=(rect.centerx, rect.centery + 7)), colour, corner=0)
        else:
            canvas.text(letter, rect.center, Size.HEADING, colour, bold=True, anchor="center")


def _advice(canvas: Canvas) -> Note:
    if not canvas.on_gamepad:
        return Note(tr("Type a name in any script, or pick its letters."))
    keys = {"rub": canvas.key_name(Signal.NEXT_ENEMY), "done": canvas.key_name(Signal.MENU)}
    return Note(tr("{rub} rubs out a letter, and {done} takes the name.", **keys))
