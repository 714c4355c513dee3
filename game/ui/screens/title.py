"""The title screen, over a living board."""

from dataclasses import replace
from functools import cached_property
from math import cos, sin

from pygame import FRect

from game.assets import shipped_campaign, shipped_maps
from game.battle.scenario import Scenario
from game.generate.titles import tr_place
from game.input.camera_controller import usual_zoom
from game.input.intents import Intent
from game.level.board import Board
from game.level.grid import Tile, squares_apart
from game.packs.installed import listed
from game.packs.pack_reader import manifest_of
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera
from game.render.ground import standing_spot
from game.render.playback.resting import BREATH_SECONDS, opening_stage
from game.render.stage import Stage
from game.saves.labels import Label
from game.terms import Side
from game.text import tr
from game.tiled.read.loader import load_board
from game.tiled.read.titles import title_of
from game.ui.music.pieces import Cue, Piece
from game.ui.screen import Context, Go, Screen, Transition
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.expedition.entry import new_expedition
from game.ui.screens.help import HelpScreen
from game.ui.screens.loading import LoadScreen
from game.ui.screens.opening import open_save
from game.ui.screens.packs.entry import play_pack
from game.ui.screens.packs.screen import CampaignsScreen
from game.ui.screens.settings import settings
from game.ui.screens.setup.picker import SkirmishPicker
from game.ui.screens.skirmish import start_skirmish
from game.ui.screens.tutorial.entry import lesson_list, welcome
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import GRID, MARGIN, Size

FRONT_MAP = "tor"
COLUMN = 44 * GRID
LEFT = 9 * GRID
AROUND_MENU = 23 * GRID
MOST_FAULTS = 2
DRIFT_PIXELS = 26
DRIFT_RATE = 0.11


def first_screen(context: Context) -> Screen:
    title = TitleScreen(context)
    # The board takes most of a second to load and paint, and the window would be blank meanwhile.
    title.shows_board = False
    return title if context.preferences.tutorial_offered or title.latest else welcome(context, title)


class TitleScreen:
    def __init__(self, context: Context) -> None:
        self._time, self.shows_board = 0.0, True
        self._context = context
        save_folder = context.save_writer.save_folder
        context.save_writer.flush()
        self.latest, self._faults = save_folder.latest() if save_folder else (None, [])
        self._lay_menu()

    @cached_property
    def _board(self) -> Board:
        return load_board(shipped_maps()[FRONT_MAP])

    @cached_property
    def _renderer(self) -> BoardRenderer:
        return BoardRenderer(self._board, self._context.sheets)

    @cached_property
    def _stage(self) -> Stage:
        return opening_stage(_tableau(self._board))

    def _lay_menu(self) -> None:
        context = self._context
        first = [
            Button(
                tr("Play {title}", title=tr_place(title_of(shipped_maps()[FRONT_MAP]))),
                lambda: start_skirmish(context, Scenario(self._board)),
            )
        ]
        campaign, focus = self._own_campaign(), 0
        if latest := self.latest:
            first = [Button(tr("Continue"), lambda: open_save(context, self, latest.path))]
        elif campaign and context.preferences.lessons_done:
            # Whoever comes from the tutorial is offered the campaign, in place of a lone battle.
            first, focus = [], 1
        self._menu = Menu(
            context.sound,
            [
                *first,
                Button(tr("Tutorial"), lambda: lesson_list(context, self)),
                *campaign,
                Button(tr("Expedition"), lambda: new_expedition(context, self)),
                Button(tr("Campaigns"), lambda: CampaignsScreen(context, self)),
                Button(tr("Skirmish"), lambda: SkirmishPicker(context, self)),
                Button(tr("Saves and replays"), lambda: LoadScreen(context, self)),
                Button(tr("How to play"), lambda: HelpScreen(context, self)),
                Button(tr("Codex"), lambda: CodexScreen(context, self)),
                Button(tr("Settings"), lambda: settings(context, self, self._reworded)),
                Button(tr("Quit"), lambda: Go.QUIT),
            ],
            focus,
        )

    def _reworded(self) -> Screen:
        focus = self._menu.focus
        self._lay_menu()
        self._menu.focus = focus
        return self

    def _own_campaign(self) -> list[Button]:
        if (folder := shipped_campaign()) is None or (manifest := manifest_of(folder)) is None:
            return []
        return [Button(tr(manifest.title), lambda: play_pack(self._context, self, listed(folder)))]

    def handle(self, intent: Intent) -> Transition:
        return self._menu.handle(intent)

    def update(self, seconds: float) -> Transition:
        if self.shows_board:
            self._context.sound.ambience(self._board.biome)
        return self.idle(seconds)

    def idle(self, seconds: float) -> Transition:
        self._context.sound.music.cue = Cue(Piece.TITLE)
        self._time += 0 if self._context.preferences.reduced_motion else seconds
        return None

    def draw(self, canvas: Canvas) -> None:
        if self.shows_board:
            self._draw_board(canvas)
        self.shows_board = True
        canvas.fade_from_left(2 * LEFT + COLUMN + 24 * GRID)

        canvas = canvas.shrunk(canvas.area.height / (self._menu.least_height + AROUND_MENU + 1))
        height = self._menu.height_within(canvas.area.height - AROUND_MENU)
        top = canvas.area.centery - height / 2 - 4 * GRID
        canvas.text("Highground", (LEFT - 3, top), Size.TITLE, bold=True)
        canvas.text(tr("Height decides the fight."), (LEFT, top + 7.5 * GRID), Size.HEADING, theme.ACCENT)
        self._menu.draw(canvas, FRect(LEFT, top + 11 * GRID, COLUMN - 8 * GRID, height))
        if rows := self._about_saves():
            corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN)
            draw_card(canvas, rows, card_rect(canvas, rows, COLUMN, bottomright=corner))

    def _draw_board(self, canvas: Canvas) -> None:
        breath = self._time / BREATH_SECONDS
        figures = tuple(replace(figure, phase=(figure.phase + breath) % 1) for figure in self._stage.figures)
        camera, stage = self._camera(canvas), replace(self._stage, figures=figures, time=self._time)
        self._renderer.draw(canvas.surface, camera, stage)

    def _about_saves(self) -> list[Row]:
        rows: list[Row] = [
            Note(
                tr("{name} was passed over: {reason}", name=fault.path.name, reason=fault.reason),
                "warning",
                theme.BAD,
                most_lines=3,
            )
            for fault in self._faults[:MOST_FAULTS]
        ]
        if self.latest and isinstance(label := self.latest.label, Label):
            rows += [
                Heading(tr("Where you left off: {title}", title=tr(label.title)), icon="flag"),
                Note(label.detail),
            ]
        return rows

    def _camera(self, canvas: Canvas) -> Camera:
        size = canvas.size
        summit = standing_spot(self._board, max(self._board.summit, key=sum))
        drift, angle = DRIFT_PIXELS * canvas.scale, self._time * DRIFT_RATE
        # The landmark stands to the right of the menu, and high, so that its slopes fill the frame.
        right, down = -size[0] * 0.16 + drift * sin(angle), size[1] * 0.08 + drift * cos(angle) / 2
        return Camera(size, summit, usual_zoom(size)).panned(right, down)


def _tableau(board: Board) -> Board:
    """Pose the player's units on the landmark and the enemy's below, so that no true start is given away."""
    slopes = [tile for tile in board.landmark.tiles if board.standable(tile)] if board.landmark else []
    front = sum(max(board.summit, key=sum))
    in_view = [tile for tile in slopes if sum(tile) >= front - 3 and tile not in board.ways]
    by_height = sorted(in_view, key=lambda tile: (-board.height(tile), abs(tile[0] - tile[1]), tile))
    places = {Side.PLAYER: by_height, Side.ENEMY: sorted(by_height, key=board.height)}
    taken: list[Tile] = []
    spawns = []
    for spawn in board.spawns:
        apart = (
            tile for tile in places[spawn.side] if all(squares_apart(tile, other) > 2 for other in taken)
        )
        if tile := next(apart, None):
            taken.append(tile)
            spawns.append(replace(spawn, tile=tile))
    return replace(board, spawns=tuple(spawns))
