"""Setting up a skirmish: a column of dials beside a preview of their board, which shows no units."""

import pygame
from pygame import FRect

from game.ai.difficulty import Difficulty
from game.assets import shipped_maps
from game.battle.scenario import Scenario
from game.input.intents import Intent, Signal
from game.level.board import Board
from game.level.names import difficulty_name, objective_name, rules_name
from game.terms import RulesName
from game.text import tr, tr_noop
from game.tiled.errors import MapError
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.board_preview import BoardPreview
from game.ui.screens.board_sources import BoardSource, Generated, Maps, Selection, own_maps
from game.ui.screens.skirmish import start_skirmish
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.menu import ROW_PITCH, Button, Menu, Spinner
from game.ui.toolkit.theme import GRID, MARGIN, Size

PANEL_WIDTH = 48 * GRID
PADDING = 3 * GRID
CAPTION_WIDTH = 72 * GRID
MOST_ROWS = 9
EMPTY = (24, 29, 42)
STALE = (150, 150, 160)
MAP_DEFAULT = tr_noop("Map's own")
ANOTHER_PERSON = tr_noop("A friend")


class SkirmishPicker:
    def __init__(self, context: Context, back: Screen) -> None:
        self._context = context
        self._back = back
        self._sources: dict[str, BoardSource] = {
            tr_noop("New"): Generated(),
            tr_noop("Shipped"): Maps(shipped_maps()),
            tr_noop("Your own"): Maps(own_maps()),
        }
        self._source = Selection(list(self._sources), tr)
        self._rules = Selection([MAP_DEFAULT, *RulesName], _choice_name)
        self._opponent = Selection([*Difficulty, ANOTHER_PERSON], _choice_name, first=Difficulty.NORMAL)
        self._preview = BoardPreview(context.preview_patience)
        self._picture: pygame.Surface | None = None
        self._change_source()

    def _change_source(self) -> None:
        rows: list[Button | Spinner] = [
            self._source.spinner(tr("Board"), self._change_source),
            *self._sources[self._source.value].spinners(self._refresh),
            self._rules.spinner(tr("Rules")),
            self._opponent.spinner(tr("Opponent")),
            Button(tr("Fight"), self._fight),
            Button(tr("Back"), lambda: self._back),
        ]
        self._menu = Menu(self._context.sound, rows)
        self._refresh()

    def _refresh(self) -> None:
        self._preview.show(self._sources[self._source.value].board)

    def handle(self, intent: Intent) -> Transition:
        return self._back if intent in (Signal.BACK, Signal.CANCEL) else self._menu.handle(intent)

    def update(self, seconds: float) -> Transition:
        if isinstance(board := self._preview.board, Board):
            self._context.sound.ambience(board.biome)
        return None

    def idle(self, seconds: float) -> Transition:
        return self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        panel = FRect(0, 0, PANEL_WIDTH, canvas.area.height)
        scene = FRect(panel.right, 0, canvas.area.width - panel.right, canvas.area.height)
        board = self._preview.board
        self._draw_preview(canvas, board, canvas.to_pixels(scene))
        canvas.box(panel, theme.SOLID_PANEL[:3], corner=0)
        # The rows below come and go, and the first must stay under the pointer.
        top = canvas.area.centery - MOST_ROWS * ROW_PITCH / 2
        canvas.text(tr("Skirmish"), (PADDING, top - 3 * GRID), Size.LARGE, bold=True)
        self._menu.draw(canvas, FRect(PADDING, top, PANEL_WIDTH - 2 * PADDING, 0))
        rows = _caption(board)
        card = card_rect(canvas, rows, CAPTION_WIDTH, midbottom=(scene.centerx, scene.bottom - MARGIN))
        draw_card(canvas, rows, card.move_to(center=scene.center) if isinstance(board, MapError) else card)

    def _draw_preview(self, canvas: Canvas, board: Board | MapError | None, place: pygame.Rect) -> None:
        """Until a new picture is ready, the last one stays, dimmed."""
        picture = self._preview.picture(board, place.size) if isinstance(board, Board) else None
        self._picture = None if isinstance(board, MapError) else picture or self._picture
        canvas.surface.fill(EMPTY, place)
        if self._picture:
            canvas.surface.blit(self._picture, place)
        if self._picture and not picture:
            canvas.surface.fill(STALE, place, pygame.BLEND_RGB_MULT)

    def _fight(self) -> Transition:
        board = self._preview.wait_for_board()
        if isinstance(board, MapError):
            self._context.sound.play(Effect.REFUSE)
            return None
        self._preview.stop()
        opponent = self._opponent.value
        scenario = Scenario(
            board,
            rules=None if self._rules.value == MAP_DEFAULT else self._rules.value,
            hotseat=opponent == ANOTHER_PERSON,
            difficulty=opponent if isinstance(opponent, Difficulty) else Difficulty.NORMAL,
        )
        return start_skirmish(self._context, scenario)


def _caption(board: Board | MapError | None) -> list[Row]:
    if board is None:
        return [Note(tr("Setting up the board…"))]
    if isinstance(board, MapError):
        return [Note(str(board), "warning", theme.TEXT, Size.BODY)]
    facts = tr(
        "{columns} by {rows} tiles, up to height {height}. Made for the {rules} rules. Objective: "
        "{objective}.",
        columns=board.columns,
        rows=board.rows,
        height=board.heights.max(),
        rules=rules_name(board.rules),
        objective=objective_name(board.objective),
    )
    return [Heading(tr(board.title)), Note(tr(board.briefing), colour=theme.TEXT), Note(facts)]


def _choice_name(choice: str) -> str:
    if isinstance(choice, RulesName):
        return rules_name(choice)
    return difficulty_name(choice) if isinstance(choice, Difficulty) else tr(choice)
