"""A line to type on, and a dialog that has one."""

import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress

import pygame
from pygame import FRect

from game.input.intents import Intent, Nudge, Signal
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.dialog import Dialog
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Row
from game.ui.toolkit.menu import Button, Menu, Spinner
from game.ui.toolkit.text_runs import JOINERS
from game.ui.toolkit.theme import GRID

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
# These hold whatever the bindings are, since the player may have given the menus to letters.
MENU_KEYS: dict[int, Intent] = {
    pygame.K_RETURN: Signal.CONFIRM,
    pygame.K_KP_ENTER: Signal.CONFIRM,
    pygame.K_ESCAPE: Signal.BACK,
    pygame.K_UP: Nudge(0, -1),
    pygame.K_DOWN: Nudge(0, 1),
    pygame.K_LEFT: Nudge(-1, 0),
    pygame.K_RIGHT: Nudge(1, 0),
    pygame.K_TAB: Signal.NEXT,
}


class NameField:
    """One line of typing. It starts with a suggestion, which the first key replaces."""

    def __init__(self, suggestion: str, longest: int = 40) -> None:
        self._longest = longest
        self.compose("")
        self.suggest(suggestion)

    @property
    def typed(self) -> str:
        return "" if self._suggested else self.text

    def suggest(self, text: str) -> None:
        self.text, self._suggested = text, True

    def compose(self, letters: str, caret: int = 0) -> None:
        """Show what an input method has not yet handed over. It is no part of the text."""
        self.composing, self._caret = letters, caret if 0 <= caret <= len(letters) else len(letters)

    def type(self, letters: str) -> None:
        self.compose("")
        spaced = (" " if unicodedata.category(letter) == "Zs" else letter for letter in letters)
        kept = "".join(letter for letter in spaced if letter.isprintable() or letter in JOINERS)
        self.text, self._suggested = (self.typed + kept)[: self._longest], False

    def paste(self, whole: bool = False) -> None:
        """Type what is on the clipboard, if there is one: in place of the `whole` text, or at its end."""
        with suppress(pygame.error):
            if pasted := " ".join(pygame.scrap.get_text().split()):
                self._suggested |= whole
                self.type(pasted)

    def rub_out(self) -> None:
        self.text, self._suggested = "" if self._suggested else self.text[:-1], False

    def height(self, canvas: Canvas, width: float) -> float:
        return 6 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        box = rect.inflate(0, -GRID).move(0, GRID / 2)
        canvas.box(box, theme.INK, theme.MUTED)
        left, room = box.left + 2 * GRID, box.width - 4 * GRID
        canvas.type_at(box.inflate(-4 * GRID, 0))
        if self.composing:
            self._draw_composing(canvas, box.inflate(-4 * GRID, 0))
            return
        if self._suggested:
            marked = FRect(
                left - 3, box.top + GRID, min(canvas.measure(self.text), room) + 6, box.height - 2 * GRID
            )
            canvas.box(marked, (*theme.GOOD, 70), corner=2)
        _draw_caret(canvas, left + canvas.text(self.text, (left, box.centery), width=room), box)

    def _draw_composing(self, canvas: Canvas, box: FRect) -> None:
        """It is underlined, and the text before it gives way to it."""
        wanted, before = min(canvas.measure(self.composing) + 1, box.width), self.typed
        while before and canvas.measure(before) > box.width - wanted:
            before = before[1:]
        canvas.text(before, box.midleft)
        left = box.left + canvas.measure(before)
        taken = canvas.text(self.composing, (left, box.centery), colour=theme.ACCENT, width=wanted)
        canvas.box(FRect(left, box.centery + 11, taken, 1.5), theme.ACCENT, corner=0)
        _draw_caret(canvas, left + min(canvas.measure(self.composing[: self._caret]), taken), box)
        canvas.type_at(FRect(left, box.top, wanted, box.height))


def _draw_caret(canvas: Canvas, left: float, box: FRect) -> None:
    canvas.box(FRect(left + 1, box.centery - 9, 2, 18), theme.ACCENT, corner=0)


class Typing:
    """Gives the keyboard to a field for as long as its screen is in front."""

    def __init__(self, context: Context, field: NameField, handle: Callable[[Intent], Transition]) -> None:
        self._context, self._field, self._handle = context, field, handle
        self._taken = False
        self._elsewhere: Transition = None

    def hear(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._field.type(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._field.compose(event.text, event.start)
        elif self._field.composing:
            # Enter, Escape, Backspace and the arrows are then the input method's.
            pass
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_v and event.mod & COMMAND:
            self._field.paste()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self._field.rub_out()
        elif (
            event.type == pygame.KEYDOWN
            and event.key in MENU_KEYS
            and not self._context.devices.is_held(event.key)
        ):
            self._elsewhere = self._elsewhere or self._handle(MENU_KEYS[event.key])
        return bool(event.type == pygame.KEYDOWN)

    def update(self) -> Transition:
        """Return where a key has led."""
        elsewhere, self._elsewhere = self._elsewhere, None
        return self.unless(elsewhere)

    def unless(self, elsewhere: Transition) -> Transition:
        """Go on taking the keyboard, unless the screen is being left."""
        if (elsewhere is None) != self._taken and pygame.display.get_init():
            pygame.key.stop_text_input() if self._taken else pygame.key.start_text_input()
        self._taken = elsewhere is None
        if not self._taken:
            self._field.compose("")
        return elsewhere


class TypingDialog:
    def __init__(
        self,
        context: Context,
        under: Screen,
        title: str,
        advice: Row,
        field: NameField,
        rows: Sequence[Button | Spinner],
    ) -> None:
        self._context, self.under, self._field = context, under, field
        self._dialog = Dialog(title, [advice, field], Menu(context.sound, rows), under, back=lambda: under)
        self._typing = Typing(context, field, self.handle)

    def hear(self, event: pygame.Event) -> bool:
        return self._typing.hear(event)

    def handle(self, intent: Intent) -> Transition:
        return self._typing.unless(self._dialog.handle(intent))

    def update(self, seconds: float) -> Transition:
        return self._typing.update() or self._dialog.update(seconds)

    def idle(self, seconds: float) -> Transition:
        return self._dialog.idle(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._dialog.draw(canvas)
