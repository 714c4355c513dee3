"""Setting up a battle: on a shipped map, or on a board made fresh."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from game.ai.difficulty import Difficulty
from game.assets import shipped_maps
from game.generate.generator import generate, kinds_of
from game.input.intents import Intent, Signal
from game.level.board import Board
from game.level.terms import Biome, RulesName
from game.play.scenario import Scenario, fresh_seed
from game.render.board_renderer import BoardRenderer
from game.render.ground import fit_camera
from game.render.stage import Stage
from game.tiled.loader import load_board
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.menu import Button, Dial, Menu
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.battle import BattleScreen
from game.ui.theme import GRID, MARGIN, Size

PANEL_WIDTH = 48 * GRID
PADDING = 3 * GRID
CAPTION_WIDTH = 72 * GRID
MAP_DEFAULT = "map's own"
ANOTHER_PERSON = "a friend"

Choice = TypeVar("Choice", bound=str)


class Wheel(Generic[Choice]):
    """A value that steps through a list, and round again."""

    def __init__(self, choices: Sequence[Choice], first: Choice | None = None) -> None:
        self.choices = choices
        self.value = choices[0] if first is None else first

    def dial(self, label: str, changed: Callable[[], None] = lambda: None) -> Dial:
        def turn(by: int) -> None:
            self.value = self.choices[(self.choices.index(self.value) + by) % len(self.choices)]
            changed()

        return Dial(label, lambda: self.value.replace("_", " ").capitalize(), turn)


class Picker(ABC):
    """A column of dials beside a preview of the board that they give. The preview shows no units."""

    title: str

    def __init__(self, context: Context, back: Screen, dials: Sequence[Button | Dial]) -> None:
        self._context = context
        self._back = back
        self._rules = Wheel([MAP_DEFAULT, *RulesName])
        self._opponent = Wheel([*Difficulty, ANOTHER_PERSON], first=Difficulty.NORMAL)
        shared = [self._rules.dial("Rules"), self._opponent.dial("Opponent")]
        self._menu = Menu(
            context.sound, [*dials, *shared, Button("Fight", self._fight), Button("Back", lambda: back)]
        )
        self.refresh()

    @abstractmethod
    def make_board(self) -> Board: ...

    def refresh(self) -> None:
        self.board = self.make_board()
        self._picture: pygame.Surface | None = None
        self._context.sound.ambience(self.board.biome)

    def handle(self, intent: Intent) -> Transition:
        return self._back if intent in (Signal.BACK, Signal.CANCEL) else self._menu.handle(intent)

    def update(self, seconds: float) -> Transition:
        return None

    def idle(self, seconds: float) -> Transition:
        return self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        panel = FRect(0, 0, PANEL_WIDTH, canvas.area.height)
        scene = FRect(panel.right, 0, canvas.area.width - panel.right, canvas.area.height)
        place = canvas.to_pixels(scene)
        if self._picture is None or self._picture.size != place.size:
            self._picture = pygame.Surface(place.size)
            camera = fit_camera(self.board, place.size, 0)
            BoardRenderer(self.board, self._context.sheets).draw(self._picture, camera, Stage())
        canvas.surface.blit(self._picture, place)
        canvas.box(panel, theme.SOLID_PANEL[:3], corner=0)
        top = canvas.area.centery - self._menu.height(canvas, PANEL_WIDTH) / 2
        canvas.text(self.title, (PADDING, top - 3 * GRID), Size.LARGE, bold=True)
        self._menu.draw(canvas, FRect(PADDING, top, PANEL_WIDTH - 2 * PADDING, 0))
        rows = self._caption()
        draw_card(
            canvas,
            rows,
            card_rect(canvas, rows, CAPTION_WIDTH, midbottom=(scene.centerx, scene.bottom - MARGIN)),
        )

    def _caption(self) -> list[Row]:
        board = self.board
        facts = f"{board.columns} by {board.rows} tiles, up to height {board.heights.max()}."
        made_for = f"Made for the {board.rules.capitalize()} rules. Objective: {board.objective}."
        return [Heading(board.title), Note(board.briefing, colour=theme.TEXT), Note(f"{facts} {made_for}")]

    def _fight(self) -> Transition:
        opponent = self._opponent.value
        scenario = Scenario(
            self.board,
            rules=None if self._rules.value == MAP_DEFAULT else self._rules.value,
            hotseat=opponent == ANOTHER_PERSON,
            difficulty=opponent if isinstance(opponent, Difficulty) else Difficulty.NORMAL,
        )
        return BattleScreen(self._context, scenario)


class MapPicker(Picker):
    title = "Choose a battle"

    def __init__(self, context: Context, back: Screen) -> None:
        self._map = Wheel(list(shipped_maps()))
        super().__init__(context, back, [self._map.dial("Map", self.refresh)])

    def make_board(self) -> Board:
        return load_board(shipped_maps()[self._map.value])


class SkirmishPicker(Picker):
    title = "Skirmish"

    def __init__(self, context: Context, back: Screen) -> None:
        self._biome = Wheel(list(Biome))
        self._kind = Wheel(kinds_of(self._biome.value))
        self._seed = 1
        dials: list[Button | Dial] = [
            self._biome.dial("Biome", self._change_biome),
            self._kind.dial("Board", self.refresh),
            Dial("Seed", lambda: str(self._seed), lambda by: self._reseed(self._seed + by)),
            Button("Any seed", lambda: self._reseed(fresh_seed())),
        ]
        super().__init__(context, back, dials)

    def make_board(self) -> Board:
        return generate(self._biome.value, self._kind.value, self._seed)

    def _change_biome(self) -> None:
        self._kind.choices = kinds_of(self._biome.value)
        if self._kind.value not in self._kind.choices:
            self._kind.value = self._kind.choices[0]
        self.refresh()

    def _reseed(self, seed: int) -> None:
        self._seed = max(seed, 0)
        self.refresh()
