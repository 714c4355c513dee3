"""The board before the first round, on which the player moves the squad about its start zone."""

from dataclasses import replace

from pygame import FRect

from game.battle.deployment import Deployment
from game.battle.scenario import Scenario
from game.input.intents import Click, Intent, Nudge, PointerLeft, PointerMoved, Select, Signal
from game.level.board import HOLE, Board
from game.level.grid import Tile
from game.render.camera import Pixel, turned
from game.render.ground import standing_spot
from game.render.playback.playback import INSTANT
from game.render.stage import Region
from game.text import tr
from game.ui.battle.board_view import BoardView
from game.ui.battle.hud import objectives
from game.ui.battle.hud.layout import draw_centred
from game.ui.battle.hud.overlays import markers, shields
from game.ui.battle.hud.panels import roster
from game.ui.battle.hud.panels.tile_card import tile_rows
from game.ui.battle.screen import BattleScreen
from game.ui.battle.spectator import Spectator
from game.ui.music.pieces import BIOME_PIECES, Cue
from game.ui.screen import Context, Go, Screen, Transition
from game.ui.screens.skirmish import start_skirmish
from game.ui.sound import Effect
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID, MARGIN, Size

COLUMN_WIDTH = 28 * GRID
BEGIN_HEIGHT, BUTTON_HEIGHT = 7 * GRID, 4 * GRID


class DeploymentScreen:
    def __init__(self, context: Context, scenario: Scenario, back: Screen | Go) -> None:
        self._context, self._scenario, self._back = context, scenario, back
        self.deployment = deployment = Deployment(scenario.board, scenario.rules)
        self.spectator = Spectator(context, deployment.rules, deployment.view, scenario.hotseat)
        self._board_view = BoardView(scenario.board, deployment.rules, context.sheets)
        self.held: str | None = None
        """The unit that has been picked up."""
        self.cursor: Tile | None = next(iter(deployment.places.values()), None)
        self._pointer: Pixel | None = None
        """Where the mouse is over the board, unless the keys have taken the cursor from it."""

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.END_TURN | Signal.MENU:
                return self._begin()
            case Signal.BACK if self.held is None:
                return self._back
            case Signal.BACK | Signal.CANCEL:
                self.held = None
            case Signal.UNDO:
                self.deployment.reset()
                self._show_places()
            case _:
                self._point(intent)
        return None

    def _point(self, intent: Intent) -> None:
        places = self.deployment.places
        match intent:
            case PointerMoved(pixel):
                self._pointer = pixel
            case PointerLeft():
                self._pointer = self.cursor = None
            case Click(pixel):
                self._pointer, self.cursor = pixel, self._board_view.pick(pixel, self.deployment.zone)
                self._act_on(self.cursor)
            case Signal.CONFIRM:
                self._act_on(self.cursor)
            case Select(name) if name in self.spectator.view.units:
                self._steer_to(self.spectator.view.units[name].tile)
                self._act_on(self.cursor)
            case Signal.NEXT | Signal.PREVIOUS if places:
                tiles = list(places.values())[:: 1 if intent is Signal.NEXT else -1]
                self._steer_to(
                    tiles[(tiles.index(self.cursor) + 1) % len(tiles) if self.cursor in tiles else 0]
                )
            case Nudge(right, down, aslant):
                self._nudge(aslant or (right, down))
            case Signal.CENTRE if places:
                tile = places[self.held or next(iter(places))]
                self.spectator.camera_controller.centre(standing_spot(self.spectator.view.board, tile))
            case _:
                self.spectator.adjust(intent)

    def update(self, seconds: float) -> Transition:
        self.spectator.advance(seconds, INSTANT)
        self._context.sound.music.cue = Cue(BIOME_PIECES[self.spectator.view.board.biome])
        self.spectator.playback.light(self.deployment.seen)
        self.spectator.camera_controller.update(seconds, self._context.devices.panning)
        if self._pointer and not self._context.devices.on_gamepad:
            self.cursor = self._board_view.pick(self._pointer, self.deployment.zone)
        return None

    def idle(self, seconds: float) -> Transition:
        return None

    def draw(self, canvas: Canvas) -> None:
        spectator, view, rules = self.spectator, self.spectator.view, self.deployment.rules
        regions = [Region(self.deployment.zone, theme.MOVE_RANGE, 64)]
        if self.held:
            regions.append(Region(frozenset({self.deployment.places[self.held]}), theme.ACCENT, 120))
        cursor = self.cursor if self.cursor and view.board.height(self.cursor) != HOLE else None
        if cursor:
            regions.append(Region(frozenset({cursor}), theme.TEXT, 60))
        self._board_view.draw_watched(canvas, spectator, regions, self.held)
        markers.draw_objective(
            canvas,
            self._board_view.camera,
            view,
            self._board_view.visible_area(canvas),
            spectator.playback.idling_time,
        )
        if cursor:
            shields.draw_cover(canvas, self._board_view.camera, rules, view, cursor)
            rows = tile_rows(rules, view, cursor)
            card = card_rect(canvas, rows, COLUMN_WIDTH, topright=(canvas.area.right - MARGIN, MARGIN))
            draw_card(canvas, rows, card, solid=False)
        shown = self.held or self.deployment.unit_at(cursor)
        roster.draw_squad(canvas, rules, view, shown, list(self.deployment.places))
        heading: list[Row] = [
            Heading(tr("Place your units")),
            Note(objectives.task(rules.wording, view), "flag", theme.TEXT, Size.BODY),
        ]
        draw_centred(canvas, heading, midtop=(canvas.area.centerx, MARGIN))
        foot = (canvas.area.centerx, canvas.area.bottom - MARGIN)
        draw_centred(canvas, spectator.notices.message or self._hint(canvas), midbottom=foot)
        self._draw_buttons(canvas)

    def _draw_buttons(self, canvas: Canvas) -> None:
        corner = (canvas.area.right - MARGIN, canvas.area.bottom - MARGIN)
        begin = FRect(0, 0, COLUMN_WIDTH, BEGIN_HEIGHT).move_to(bottomright=corner)
        reset = begin.move_to(height=BUTTON_HEIGHT).move(0, -BUTTON_HEIGHT - GRID)
        leave = tr("Put down") if self.held else tr("Back")
        widgets.button(canvas, reset.move(0, -BUTTON_HEIGHT - GRID), leave, Signal.BACK, "cross")
        widgets.button(canvas, reset, tr("Reset"), Signal.UNDO, "undo")
        widgets.button(canvas, begin, tr("Begin"), Signal.END_TURN, "play", primary=True)

    def _hint(self, canvas: Canvas) -> list[Row]:
        confirm, cycle = canvas.key_name(Signal.CONFIRM), canvas.key_name(Signal.NEXT)
        if self.held:
            text = tr(
                "Choose a tile inside the outline for {name}, or a friend to swap with.", name=self.held
            )
        elif canvas.on_gamepad:
            text = tr(
                "{cycle} goes to the next unit, and {confirm} picks it up.", cycle=cycle, confirm=confirm
            )
        else:
            text = tr(
                "Click a unit to pick it up, or press {cycle} and {confirm}.", cycle=cycle, confirm=confirm
            )
        return [Note(text, "move", theme.TEXT, Size.BODY)]

    def _act_on(self, tile: Tile | None) -> None:
        if tile is None:
            return
        refusal, unit = None, self.spectator.view.unit_at(tile)
        if unit and unit.side is self.spectator.side and unit.name not in self.deployment.places:
            refusal = tr("{name} cannot be moved before the battle.", name=unit.name)
        elif self.held is None:
            self.held = self.deployment.unit_at(tile)
            if self.held is None:
                return
        elif not (refusal := self.deployment.place(self.held, tile)):
            self._show_places()
        if refusal:
            self.spectator.notices.show_message(refusal)
        else:
            self.spectator.notices.clear_message()
        self._context.sound.play(Effect.REFUSE if refusal else Effect.SELECT)

    def _show_places(self) -> None:
        self.held = None
        self.spectator.playback.cut_to(self.deployment.view)

    def _nudge(self, step: tuple[int, int]) -> None:
        dx, dy = turned(*step, -self.spectator.camera_controller.camera.rotation)
        places = self.deployment.places
        x, y = self.cursor or places.get(self.held or next(iter(places), ""), (0, 0))
        tile = (x + int(dx), y + int(dy))
        self._steer_to(tile if self.spectator.view.board.contains(tile) else (x, y))

    def _steer_to(self, tile: Tile) -> None:
        self._pointer, self.cursor = None, tile
        self.spectator.camera_controller.keep_in_view(standing_spot(self.spectator.view.board, tile))

    def _begin(self) -> Screen:
        battle = self._battle_on(self.deployment.board)
        battle.seat.camera_controller.adopt(self.spectator.camera_controller)
        return battle

    def _battle_on(self, board: Board) -> BattleScreen:
        return start_skirmish(self._context, replace(self._scenario, board=board))
