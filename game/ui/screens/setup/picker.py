"""Setting up a skirmish: dials beside a preview of their board, which shows no units, and buttons below."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import chain
from pathlib import Path

import pygame
from pygame import FRect

from game.ai.difficulty import Difficulty
from game.assets import shipped_maps
from game.battle.scenario import Scenario, fresh_seed
from game.battle.squad_choice import squad_of, with_both_sides, with_squad
from game.generate.briefings import tr_briefing
from game.generate.factions import factions
from game.generate.titles import tr_place
from game.input.intents import Intent, Nudge, Pan, Signal
from game.level.board import Board
from game.level.names import difficulty_name, objective_name, rules_name
from game.packs.listing import maps_of_pack
from game.rules.registry import ruleset
from game.rules.ruleset import Ruleset
from game.terms import RulesName, Side
from game.text import and_list, tr, tr_noop
from game.tiled.errors import MapError
from game.ui.battle.hud.panels.roster import WELL
from game.ui.music.pieces import Cue, Piece
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.dialog import Dialog
from game.ui.screens.setup.board_preview import BoardPreview
from game.ui.screens.setup.board_sources import BoardSource, Generated, Maps, Selection, own_maps, pack_maps
from game.ui.screens.setup.deployment_screen import DeploymentScreen
from game.ui.screens.setup.squad_chooser import SquadChooser
from game.ui.screens.skirmish import start_skirmish
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.menu import ROW_HEIGHT, ROW_PITCH, Button, Menu, Spinner
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import keycap

PANEL_WIDTH = 48 * GRID
PADDING = 3 * GRID
CAPTION_WIDTH = 72 * GRID
FOOTER_HEIGHT = 9 * GRID
BACK_WIDTH, ACTION_WIDTH, SQUAD_LABEL_WIDTH = 16 * GRID, 22 * GRID, 13 * GRID
FACE, MOST_FACES = 5 * GRID, 7
MOST_DIALS = 9
EMPTY = (24, 29, 42)
STALE = (150, 150, 160)
MAP_DEFAULT = tr_noop("Map's own")
PACKS = tr_noop("Packs")
ANOTHER_PERSON = tr_noop("A friend")


class SkirmishPicker:
    def __init__(
        self, context: Context, back: Screen, like: Scenario | None = None, pack: Path | None = None
    ) -> None:
        """With `like`, it opens on a fresh board of the same land, for the same rules and opponent.

        With `pack`, it opens on the maps in that pack's folder.
        """
        self._context = context
        self._back = back
        packed = maps_of_pack(pack) if pack else pack_maps()
        self._sources: dict[str, BoardSource] = {
            tr_noop("New"): Generated(like.board.biome, fresh_seed()) if like else Generated(),
            tr_noop("Shipped"): Maps(shipped_maps().values),
            **({PACKS: Maps(lambda: packed)} if packed else {}),
            tr_noop("Your own"): Maps(own_maps),
        }
        self._source = Selection(list(self._sources), tr, PACKS if pack and packed else None)
        self._rules = Selection([MAP_DEFAULT, *RulesName], _choice_name)
        self._opponent = Selection([*Difficulty, ANOTHER_PERSON], _choice_name, first=Difficulty.NORMAL)
        self._preview = BoardPreview(context.preview_patience)
        self._picture: pygame.Surface | None = None
        self._faces: list[pygame.Surface] = []
        self._squads: dict[Hashable, dict[int, str]] = {}
        """The types that have been chosen, for each map under each of the rules."""
        if like:
            self._rules.value = RulesName(like.rules or like.board.rules)
            self._opponent.value = ANOTHER_PERSON if like.hotseat else like.difficulty
        self._change_source()
        self._menu.focus = self._footer[-1] if like else 0

    def _change_source(self) -> None:
        source = self._sources[self._source.value]
        listing = []
        if isinstance(source, Maps) and len(source.paths) > 1:
            listing = [Button(tr("List the maps"), partial(self._list, source))]
        dials: list[Button | Spinner] = [
            self._source.spinner(tr("Board"), self._change_source),
            *source.spinners(self._refresh),
            *listing,
            self._rules.spinner(tr("Rules"), self._refresh),
            self._opponent.spinner(tr("Opponent")),
        ]
        footer = [
            Button(tr("Back"), lambda: self._back),
            Button(tr("Your squad"), lambda: self._with_board(self._choose_squad)),
            Button(tr("Place units"), lambda: self._with_board(self._place_units)),
            Button(tr("Fight"), lambda: self._with_board(self._fight)),
        ]
        self._footer = range(len(dials), len(dials) + len(footer))
        self._menu = Menu(self._context.sound, [*dials, *footer])
        self._refresh()

    def _list(self, maps: Maps) -> Screen:
        def choose(title: str) -> Screen:
            maps.title.value = title
            self._refresh()
            return self

        buttons = [Button(title, partial(choose, title)) for title in maps.paths]
        menu = Menu(
            self._context.sound,
            [*buttons, Button(tr("Back"), lambda: self)],
            list(maps.paths).index(maps.title.value),
        )
        return Dialog(tr("Choose a map"), [], menu, self, back=lambda: self)

    def _refresh(self) -> None:
        read = self._sources[self._source.value].loader()

        def load() -> Board:
            board = read()
            return with_both_sides(board, self._ruleset(board))

        self._preview.show(load)

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.BACK | Signal.CANCEL:
                return self._back
            case Signal.MENU:
                return self._with_board(self._fight)
            case Pan(right, 0) | Nudge(right, 0) if self._menu.focus in self._footer:
                self._menu.focus = min(max(self._menu.focus + right, self._footer[0]), self._footer[-1])
                return None
        return self._menu.handle(intent)

    def update(self, seconds: float) -> Transition:
        self._context.sound.music.cue = Cue(Piece.TITLE)
        if isinstance(board := self._preview.board, Board):
            self._context.sound.ambience(board.biome)
        return None

    def idle(self, seconds: float) -> Transition:
        return self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        panel = FRect(0, 0, PANEL_WIDTH, canvas.area.height - FOOTER_HEIGHT)
        scene = FRect(panel.right, 0, canvas.area.width - panel.right, panel.height)
        board = self._preview.board
        self._draw_preview(canvas, board, canvas.to_pixels(scene))
        canvas.box(panel, theme.SOLID_PANEL[:3], corner=0)
        # The rows below come and go, and the first must stay under the pointer.
        top = panel.centery - MOST_DIALS * ROW_PITCH / 2 + 3.5 * GRID
        canvas.text(tr("Skirmish"), (PADDING, top - 3.5 * GRID), Size.LARGE, bold=True)
        for index in range(self._footer.start):
            place = FRect(PADDING, top + index * ROW_PITCH, PANEL_WIDTH - 2 * PADDING, ROW_HEIGHT)
            self._menu.draw_row(canvas, index, place)
        self._draw_footer(canvas, board, FRect(0, panel.bottom, canvas.area.width, FOOTER_HEIGHT))
        rows = self._caption(board)
        card = card_rect(canvas, rows, CAPTION_WIDTH, midbottom=(scene.centerx, scene.bottom - MARGIN))
        draw_card(canvas, rows, card.move_to(center=scene.center) if isinstance(board, MapError) else card)

    def _draw_footer(self, canvas: Canvas, board: Board | MapError | None, band: FRect) -> None:
        canvas.box(band, theme.SOLID_PANEL[:3], corner=0)
        canvas.box(band.move_to(height=1), theme.EDGE, corner=0)
        row = band.inflate(-2 * PADDING, -3 * GRID)
        fight = row.move_to(width=ACTION_WIDTH).move_to(right=row.right)
        place = fight.move(-ACTION_WIDTH - GRID, 0)
        faces = MOST_FACES * (FACE + 2)
        squad = row.move_to(width=SQUAD_LABEL_WIDTH + 2 * GRID + faces).move_to(right=place.left - GRID)
        for index, rect in zip(
            self._footer, (row.move_to(width=BACK_WIDTH), squad, place, fight), strict=True
        ):
            self._menu.draw_row(canvas, index, rect, faces - 2 * GRID if rect is squad else 0)
        colour = theme.INK if self._menu.focus == self._footer[-1] else theme.ACCENT
        if canvas.on_gamepad:
            keycap(
                canvas, canvas.key_name(Signal.MENU), (fight.right - GRID, fight.centery), "midright", colour
            )
        else:
            canvas.icon("play", (fight.right - 3 * GRID, fight.centery), 22, colour)
        if isinstance(board, Board):
            rules = self._ruleset(board)
            units = squad_of(with_squad(board, rules, self._chosen(board)), rules)[:MOST_FACES]
            self._faces = (
                self._preview.portraits(rules.content, [unit.profile for unit in units]) or self._faces
            )
        for count, picture in enumerate(reversed([] if isinstance(board, MapError) else self._faces)):
            face = FRect(0, 0, FACE, FACE).move_to(
                midright=(squad.right - 4 - count * (FACE + 2), row.centery)
            )
            canvas.box(face, WELL, corner=4)
            canvas.picture(picture, face)

    def _draw_preview(self, canvas: Canvas, board: Board | MapError | None, place: pygame.Rect) -> None:
        """Until a new picture is ready, the last one stays, dimmed."""
        picture = self._preview.picture(board, place.size) if isinstance(board, Board) else None
        self._picture = None if isinstance(board, MapError) else picture or self._picture
        canvas.surface.fill(EMPTY, place)
        if self._picture:
            canvas.surface.blit(self._picture, place)
        if self._picture and not picture:
            canvas.surface.fill(STALE, place, pygame.BLEND_RGB_MULT)

    def _ruleset(self, board: Board) -> Ruleset:
        return ruleset(board.rules if self._rules.value == MAP_DEFAULT else self._rules.value, board.pack)

    def _chosen(self, board: Board) -> dict[int, str]:
        key = self._sources[self._source.value].key, self._ruleset(board).name
        return self._squads.setdefault(key, {})

    def _with_board(self, go_on: Callable[[Board], Transition]) -> Transition:
        board = self._preview.wait_for_board()
        transition = go_on(board) if isinstance(board, Board) else None
        if transition is None:
            self._context.sound.play(Effect.REFUSE)
        return transition

    def _choose_squad(self, board: Board) -> Transition:
        rules = self._ruleset(board)
        if not squad_of(board, rules):
            return None
        return SquadChooser(self._context, self, board, rules, self._chosen(board))

    def _place_units(self, board: Board) -> Transition:
        self._preview.stop()
        return DeploymentScreen(self._context, self._scenario(board), self)

    def _fight(self, board: Board) -> Transition:
        self._preview.stop()
        return start_skirmish(self._context, self._scenario(board))

    def _scenario(self, board: Board) -> Scenario:
        rules, opponent = self._ruleset(board), self._opponent.value
        return Scenario(
            with_squad(board, rules, self._chosen(board)),
            rules.name,
            hotseat=opponent == ANOTHER_PERSON,
            difficulty=opponent if isinstance(opponent, Difficulty) else Difficulty.NORMAL,
        )

    def _caption(self, board: Board | MapError | None) -> list[Row]:
        if board is None:
            return [Note(tr("Setting up the board…"))]
        if isinstance(board, MapError):
            return [Note(str(board), "warning", theme.TEXT, Size.BODY)]
        facts = tr(
            "{columns} by {rows} tiles, up to height {height}. Made for the {rules} rules.",
            columns=board.columns,
            rows=board.rows,
            height=board.heights.max(),
            rules=rules_name(board.rules),
        )
        if board.explore:
            facts = tr(
                "Its rooms are unknown until they are found. Made for the {rules} rules.",
                rules=rules_name(board.rules),
            )
        return [
            Heading(tr_place(board.title), objective_name(board.objective)),
            Note(tr_briefing(board.briefing), colour=theme.TEXT),
            Note(_enemy(board, self._ruleset(board)), "skull", theme.BAD),
            Note(facts, "height"),
        ]


def _enemy(board: Board, rules: Ruleset) -> str:
    """Name the factions that a board's enemies belong to, unless they have yet to be found."""
    if board.enemy_name:
        return tr(board.enemy_name)
    known = () if board.explore else board.all_spawns
    types = {unit.type for unit in rules.recruit(known) if unit.side is Side.ENEMY}
    present = [each for each in factions().values() if types.intersection(chain(*each.groups))]
    if len(present) == 1:
        return tr("{faction}: {blurb}", faction=tr(present[0].title), blurb=tr(present[0].blurb))
    return and_list([tr(each.title) for each in present] or [tr(rules.wording.sides[Side.ENEMY].name)])


def _choice_name(choice: str) -> str:
    if isinstance(choice, RulesName):
        return rules_name(choice)
    return difficulty_name(choice) if isinstance(choice, Difficulty) else tr(choice)
