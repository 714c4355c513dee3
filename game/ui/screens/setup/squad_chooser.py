"""Choosing a squad: its slots, the types that may fill them, and a card for the one in focus."""

from math import ceil

from pygame import FRect

from game.battle.squad_choice import player_types, squad_of, with_squad
from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Zoom
from game.level.board import Board
from game.render.playback.resting import add_figures
from game.rules.model.units import Unit
from game.rules.ruleset import Ruleset
from game.text import tr, tr_name
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, draw_choice, draw_face
from game.ui.screens.setup.type_card import type_rows
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row, draw_rows
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, Size

GAP = 3 * GRID
TITLES = 10 * GRID
BODY = 66 * GRID
SLOT_SIZE, SLOTS_SHOWN = (26 * GRID, 6 * GRID), 8
TYPE_SIZE, TYPES_ACROSS, TYPES_DOWN = (14 * GRID, 15.75 * GRID), 3, 4
CARD_WIDTH, CARD_HEAD = 66 * GRID, 12 * GRID
TYPES_WIDTH = TYPES_ACROSS * (TYPE_SIZE[0] + GRID) - GRID
SIZE = (SLOT_SIZE[0] + TYPES_WIDTH + CARD_WIDTH + 4 * GAP, TITLES + BODY + GAP)


class SquadChooser:
    """The focus counts along the slots, then the two buttons under them, and then the types."""

    def __init__(
        self, context: Context, under: Screen, board: Board, rules: Ruleset, chosen: dict[int, str]
    ) -> None:
        """`chosen` holds the type picked for each slot, and is changed in place."""
        add_figures(context.sheets, rules.content)
        self._sound, self._under = context.sound, under
        self._board, self._rules, self._chosen = board, rules, chosen
        self._types = player_types(rules)
        self.squad = self._squad_with(chosen)
        self._reset, self._done, self._first_type = range(len(self.squad), len(self.squad) + 3)
        self._slot_scroll = Scroll(len(self.squad))
        self._type_scroll = Scroll(ceil(len(self._types) / TYPES_ACROSS))
        self.slot = self.focus = 0
        """The slot that the next type goes in."""
        self._card: tuple[object, Unit, list[Row]] | None = None

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.BACK | Signal.CANCEL | Signal.MENU:
                return self._under
            case Choose(index, turn) if index < self._first_type + len(self._types):
                self.focus = index
                return self._press() if turn else None
            case Signal.CONFIRM:
                return self._press()
            case Signal.NEXT | Signal.PREVIOUS:
                self.slot = (self.slot + (1 if intent is Signal.NEXT else -1)) % len(self.squad)
                self.focus = self.slot if self._type is None else self.focus
            case Pan(right, down) | Nudge(right, down):
                self._step(right, down)
            case Zoom(steps) if self._type is not None:
                row = self._type // TYPES_ACROSS
                self._step(0, self._type_scroll.wheel(steps, row) - row)
            case Zoom(steps):
                self.slot = self.focus = self._slot_scroll.wheel(steps, self.slot)
        return None

    def update(self, seconds: float) -> Transition:
        return self._under.idle(seconds)

    idle = update

    def draw(self, canvas: Canvas) -> None:
        self._under.draw(canvas)
        canvas.shade()
        canvas = canvas.holding(*SIZE)
        panel = FRect((0, 0), SIZE).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL[:3])
        body = FRect(panel.left + GAP, panel.top + TITLES, panel.width - 2 * GAP, BODY)
        canvas.text(tr("Your squad"), (body.left, panel.top + 4 * GRID), Size.LARGE, bold=True)
        hint = tr(
            "Choose a type for {name}. {key} goes to the next unit.",
            name=self.squad[self.slot].name,
            key=canvas.key_name(Signal.NEXT),
        )
        canvas.text(hint, (body.left, panel.top + 7.5 * GRID), Size.BODY, theme.MUTED, width=body.width)
        self._draw_slots(canvas, body.move_to(width=SLOT_SIZE[0]))
        self._draw_types(canvas, body.move_to(left=body.left + SLOT_SIZE[0] + GAP, width=TYPES_WIDTH))
        self._draw_card(canvas, body.move_to(width=CARD_WIDTH).move_to(right=body.right))

    @property
    def _type(self) -> int | None:
        """Which of the types has the focus."""
        return self.focus - self._first_type if self.focus >= self._first_type else None

    def _squad_with(self, chosen: dict[int, str]) -> list[Unit]:
        return squad_of(with_squad(self._board, self._rules, chosen), self._rules)

    def _press(self) -> Transition:
        self._sound.play(Effect.CLICK)
        if self.focus == self._done:
            return self._under
        if self._type is not None:
            # Another seed deals another squad, and the player has accepted this one.
            self._chosen |= {slot: unit.type for slot, unit in enumerate(self.squad)}
            self._chosen[self.slot] = self._types[self._type].type
            self.slot = (self.slot + 1) % len(self.squad)
        elif self.focus == self._reset:
            self._chosen.clear()
        else:
            self.slot = self.focus
            self._go_to_types()
        self.squad = self._squad_with(self._chosen)
        return None

    def _go_to_types(self) -> None:
        ids, own = [each.type for each in self._types], self.squad[self.slot].type
        if ids:
            self.focus = self._first_type + (ids.index(own) if own in ids else 0)

    def _step(self, right: int, down: int) -> None:
        if self._type is None and right > 0:
            self._go_to_types()
        elif self._type is None:
            self.focus = (self.focus + down) % self._first_type
            self.slot = self.focus if self.focus < len(self.squad) else self.slot
        elif (column := self._type % TYPES_ACROSS + right) < 0:
            self.focus = self.slot
        elif (row := self._type // TYPES_ACROSS + down) >= 0:
            index = row * TYPES_ACROSS + min(column, TYPES_ACROSS - 1)
            if row * TYPES_ACROSS < len(self._types):
                self.focus = self._first_type + min(index, len(self._types) - 1)

    def _draw_slots(self, canvas: Canvas, area: FRect) -> None:
        pitch = SLOT_SIZE[1] + GRID / 2
        shown = self._slot_scroll.shown(SLOTS_SHOWN, self.slot)
        self._slot_scroll.draw_bar(canvas, area.move_to(height=len(shown) * pitch))
        for count, index in enumerate(shown):
            unit, current = self.squad[index], index == self.slot
            rect = FRect((area.left, area.top + count * pitch), SLOT_SIZE)
            edge = theme.ACCENT if index == self.focus else theme.MOVE_RANGE if current else theme.EDGE
            canvas.box(rect, theme.RAISED if current else theme.PANEL, edge)
            canvas.hotspot(rect, Choose(index))
            face = rect.move_to(width=rect.height).inflate(-GRID, -GRID)
            draw_face(canvas, unit.profile, face)
            left, room = face.right + GRID, rect.right - face.right - 2 * GRID
            colour = theme.MOVE_RANGE if current else theme.TEXT
            canvas.text(tr_name(unit.name), (left, rect.top + 15), Size.BODY, colour, bold=True, width=room)
            canvas.text(tr(unit.profile.title), (left, rect.top + 34), Size.SMALL, theme.MUTED, width=room)
        done = area.move_to(height=BUTTON_HEIGHT).move_to(bottom=area.bottom)
        reset = done.move(0, -BUTTON_HEIGHT - GRID)
        draw_choice(canvas, reset, tr("Reset"), "undo", Choose(self._reset), self.focus == self._reset)
        draw_choice(canvas, done, tr("Done"), "check", Choose(self._done), self.focus == self._done)

    def _draw_types(self, canvas: Canvas, area: FRect) -> None:
        shown = self._type_scroll.shown(TYPES_DOWN, (self._type or 0) // TYPES_ACROSS)
        if self._types:
            self._type_scroll.draw_bar(canvas, area)
        for index, profile in enumerate(self._types):
            row, column = divmod(index, TYPES_ACROSS)
            if row not in shown:
                continue
            rect = FRect(area.topleft, TYPE_SIZE).move(
                column * (TYPE_SIZE[0] + GRID), (row - shown.start) * (TYPE_SIZE[1] + GRID)
            )
            focused, own = index == self._type, profile.type == self.squad[self.slot].type
            edge = theme.ACCENT if focused else theme.MOVE_RANGE if own else theme.EDGE
            canvas.box(rect, theme.RAISED if focused or own else theme.PANEL, edge)
            canvas.hotspot(rect, Choose(self._first_type + index))
            draw_face(canvas, profile, FRect(0, 0, 88, 88).move_to(midtop=(rect.centerx, rect.top + 10)))
            colour = theme.ACCENT if focused else theme.TEXT
            at, room = (rect.centerx, rect.bottom - 15), rect.width - GRID
            canvas.text(tr(profile.title), at, Size.SMALL, colour, bold=True, anchor="center", width=room)

    def _draw_card(self, canvas: Canvas, rect: FRect) -> None:
        unit, rows = self._described()
        canvas.box(rect, theme.PANEL, theme.EDGE)
        area = rect.inflate(-4 * GRID, -4 * GRID)
        face = FRect(area.topleft, (CARD_HEAD - 2 * GRID,) * 2)
        draw_face(canvas, unit.profile, face)
        words = FRect(face.right + 2 * GRID, area.top, area.right - face.right - 2 * GRID, 4 * GRID)
        canvas.text(tr(unit.profile.title), words.midleft, Size.LARGE, bold=True, width=words.width)
        blurb = Note(tr(unit.profile.blurb), colour=theme.TEXT, size=Size.BODY, most_lines=3)
        blurb.draw(canvas, words.move(0, words.height + 2))
        area = FRect(area.left, area.top + CARD_HEAD, area.width, area.height - CARD_HEAD)
        # A type with many abilities is written smaller, until it fits.
        for percent in range(100, 35, -5):
            small, inner = canvas.shrunk(percent / 100), FRect([side * 100 / percent for side in area])
            if sum(row.height(small, inner.width) for row in rows) <= inner.height:
                break
        draw_rows(small, rows, inner)

    def _described(self) -> tuple[Unit, list[Row]]:
        """Return the unit in focus. A type is shown as it would be in the slot, with the map's numbers."""
        slot = self.focus if self.focus < len(self.squad) else self.slot
        key = slot, self.squad[slot].type if self._type is None else self._types[self._type].type
        if self._card is None or self._card[0] != key:
            unit = self._squad_with({slot: key[1]})[slot]
            self._card = key, unit, type_rows(self._rules, unit)
        return self._card[1:]
