"""The list of every command, where the player chooses its keys or its gamepad button."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.input.bindings import BindingError, BindingTable
from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Zoom
from game.input.key_names import ESCAPE, key_label
from game.text import and_list, tr, tr_noop
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.dialog import PADDING, Dialog
from game.ui.screens.messages import question
from game.ui.screens.overlay import Overlay
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, MARGIN, Size

WIDTH, MOST_HEIGHT = 76 * GRID, 96 * GRID
CELL_SIZE = (13 * GRID, 3.5 * GRID)
PITCH = 4 * GRID
COLUMNS = 3
BUTTONS = (tr_noop("Done"), tr_noop("Reset all"))


class RebindingScreen(Overlay):
    def __init__(self, context: Context, under: Screen, back: Screen, gamepad: bool = False) -> None:
        super().__init__(under)
        self._context, self._back, self._gamepad = context, back, gamepad
        self._bindings: BindingTable = context.devices.buttons if gamepad else context.devices.bindings
        self._names = list(self._bindings.commands)
        self._foot = len(self._names)
        """The row of buttons under the list."""
        self._scroll = Scroll(len(self._names))
        self._row = self._column = 0
        self._waiting = False
        """For the key that is to go in the focused place."""
        self._note = self._welcome()

    def hear(self, event: pygame.Event) -> bool:
        devices = self._context.devices
        if self._waiting and self._gamepad and event.type == pygame.CONTROLLERBUTTONDOWN:
            self._take(devices.chord(event))
            return True
        if not self._waiting or event.type != pygame.KEYDOWN:
            return False
        # The key that chose the place repeats for as long as it is down, and Alt+Tab is the desktop's.
        if devices.is_held(event.key) or event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
            return True
        if event.key == pygame.K_DELETE:
            self._change(lambda command: self._bindings.unbind(command, self._column))
        elif event.key == pygame.K_ESCAPE and not self._takes_escape:
            self._waiting, self._note = False, self._welcome()
        elif not self._gamepad:
            self._take(devices.bindings.key_pressed(event.key, getattr(event, "scancode", 0)))
        return True

    def handle(self, intent: Intent) -> Transition:
        leaving = intent in (Signal.BACK, Signal.CANCEL, Signal.MENU)
        if self._waiting:
            if leaving or (isinstance(intent, Choose) and intent.turn):
                self._waiting, self._note = False, self._welcome()
            return None
        match intent:
            case Choose(index, turn):
                self._row, self._column = divmod(index, COLUMNS)
                return self._use() if turn else None
            case Signal.CONFIRM:
                return self._use()
            case Pan(right, down) | Nudge(right, down):
                self._step(right, down)
            case Signal.NEXT | Signal.PREVIOUS:
                self._step(0, 1 if intent is Signal.NEXT else -1)
            case Zoom(steps):
                self._row = self._scroll.wheel(steps, self._row)
        return self._back if leaving else None

    def draw_panel(self, canvas: Canvas) -> None:
        room = int((min(canvas.area.height - 2 * MARGIN, MOST_HEIGHT) - 2 * PADDING - 16 * GRID) // PITCH)
        panel = FRect(0, 0, WIDTH, room * PITCH + 2 * PADDING + 16 * GRID).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        area = panel.inflate(-2 * PADDING, -2 * PADDING)
        heading = tr("Gamepad buttons") if self._gamepad else tr("Keys")
        canvas.text(heading, (area.left, area.top + Size.LARGE / 2), Size.LARGE, bold=True)
        body = FRect(area.left, area.top + 5.5 * GRID, area.width, room * PITCH)
        for place, row in enumerate(self._scroll.shown(room, min(self._row, self._foot - 1))):
            self._draw_row(canvas, row, body.move_to(top=body.top + place * PITCH, height=CELL_SIZE[1]))
        self._scroll.draw_bar(canvas, body.move_to(height=body.height - GRID / 2))
        self._note.draw(canvas, FRect(area.left, body.bottom + GRID, area.width, 4 * GRID))
        for column, label in enumerate(BUTTONS):
            rect = FRect(area.left + column * 18 * GRID, area.bottom - 5 * GRID, 17 * GRID, 5 * GRID)
            self._draw_cell(canvas, rect, self._foot, column, tr(label), Size.BODY)

    def _draw_row(self, canvas: Canvas, row: int, rect: FRect) -> None:
        keys = self._bindings.keys[self._names[row]]
        colour = theme.TEXT if row == self._row else theme.MUTED
        room = rect.width - self._bindings.most_keys * (CELL_SIZE[0] + GRID / 2)
        title = self._title(self._names[row])
        canvas.text(title, rect.midleft, colour=colour if keys else theme.BAD, bold=True, width=room)
        for column, key in enumerate([*keys, *[""] * (self._bindings.most_keys - len(keys))]):
            right = rect.right - (self._bindings.most_keys - 1 - column) * (CELL_SIZE[0] + GRID / 2)
            cell = FRect((0, rect.top), CELL_SIZE).move_to(right=right)
            self._draw_cell(canvas, cell, row, column, self._bindings.label(key), Size.SMALL)

    def _draw_cell(self, canvas: Canvas, rect: FRect, row: int, column: int, label: str, size: Size) -> None:
        focused = (row, column) == (self._row, self._column)
        filled = focused and (self._waiting or row == self._foot)
        fill = theme.ACCENT if filled else theme.RAISED if label else theme.PANEL
        canvas.box(rect, fill, theme.ACCENT if focused else theme.EDGE)
        if focused and self._waiting:
            label = tr("Press one") if self._gamepad else tr("Press a key")
        colour = theme.INK if filled else theme.TEXT
        canvas.text(label, rect.center, size, colour, bold=True, anchor="center", width=rect.width - GRID)
        canvas.hotspot(rect, Choose(row * COLUMNS + column))

    def _step(self, right: int, down: int) -> None:
        self._row = (self._row + down) % (self._foot + 1)
        if self._row == self._foot:
            self._column = 0 if down else (self._column + right) % len(BUTTONS)
        else:
            self._column = (self._column + right) % self._bindings.most_keys

    def _use(self) -> Transition:
        self._context.sound.play(Effect.CLICK)
        if self._row == self._foot:
            return self._ask_to_reset() if self._column else self._back
        devices, title = self._context.devices, self._title(self._names[self._row])
        if self._gamepad:
            advice = tr(
                'Press a button for "{command}", alone or with a trigger held.',
                command=title,
            )
        elif self._takes_escape and not devices.on_gamepad:
            advice = tr('Press a key for "{command}". Delete empties the place.', command=title)
        else:
            advice = tr(
                'Press a key for "{command}". Delete empties the place, and {cancel} changes nothing.',
                command=title,
                cancel=devices.name_of(Signal.BACK) if devices.on_gamepad else key_label(ESCAPE),
            )
        self._note = Note(advice, colour=theme.TEXT)
        self._waiting = True
        return None

    @property
    def _takes_escape(self) -> bool:
        return self._names[self._row] == "back" and not self._gamepad

    def _title(self, command: str) -> str:
        return self._bindings.commands[command].shown_title

    def _take(self, key: str | None) -> None:
        if key is None:
            self._note = Note(tr("That key cannot be bound. Press another."), "warning", theme.BAD)
        else:
            self._change(lambda command: self._bind(command, key))

    def _change(self, change: Callable[[str], None]) -> None:
        self._waiting, self._note = False, self._welcome()
        try:
            change(self._names[self._row])
        except BindingError as error:
            self._note = Note(tr("{error} Give that another key first.", error=error), "warning", theme.BAD)
            self._context.sound.play(Effect.REFUSE)

    def _bind(self, command: str, key: str) -> None:
        loser = self._bindings.bind(command, self._column, key)
        self._column = self._bindings.keys[command].index(key)
        if loser:
            title, taken = self._title(loser), self._bindings.label(key)
            if left := and_list(map(self._bindings.label, self._bindings.keys[loser])):
                told = tr(
                    '{key} was taken from "{command}", which now has {keys}.',
                    key=taken,
                    command=title,
                    keys=left,
                )
            else:
                told = tr('{key} was taken from "{command}", which now has no key.', key=taken, command=title)
            self._note = Note(told, "warning", theme.ACCENT)

    def _ask_to_reset(self) -> Dialog:
        def reset() -> Transition:
            self._bindings.reset()
            self._note = Note(tr("Every key is back as it was at first."), "check", theme.GOOD)
            return self

        warning = tr("The keys that you have chosen will be forgotten.")
        return question(
            self._context, self._under, tr("Reset every key?"), warning, Button(tr("Reset"), reset), self
        )

    def _welcome(self) -> Note:
        if self._gamepad:
            return Note(tr("Choose a command, then press its new button. The sticks cannot be changed."))
        return Note(tr("Choose a place, then press its new key. The first place is the one shown on screen."))
