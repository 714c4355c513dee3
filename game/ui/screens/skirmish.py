"""A battle that stands alone."""

from dataclasses import replace

import pygame

from game.battle.map_watcher import MapWatcher
from game.battle.scenario import Scenario, fresh_seed
from game.battle.session import Session
from game.level.board import Board
from game.render.board_renderer import BoardRenderer
from game.render.camera import ZOOM_STEPS, Camera, Spot
from game.render.ground import middle_of
from game.render.playback.resting import as_first_seen, unmanned_stage
from game.saves.format import Game
from game.text import tr, tr_noop
from game.ui.battle import dialogs
from game.ui.battle.battle_mode import BattleMode, RunningBattle
from game.ui.battle.player_seat import Seat
from game.ui.battle.result import result
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Context, Go, NewMap, Screen, Transition
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.saving import save_dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Heading, Note, Row
from game.ui.toolkit.menu import Button

BARE_PICTURE_SIZE = (640, 360)


def start_skirmish(context: Context, scenario: Scenario, watcher: MapWatcher | None = None) -> BattleScreen:
    context.save_writer.start()
    session = Session(scenario.board, scenario.rules, scenario.seed, scenario.difficulty, scenario.hotseat)
    return BattleScreen(
        context, session, Trial(context, scenario, watcher) if watcher else Skirmish(context, scenario)
    )


def resume_skirmish(context: Context, session: Session) -> BattleScreen:
    scenario = Scenario(
        session.board, session.rules.name, hotseat=session.hotseat, difficulty=session.difficulty
    )
    return BattleScreen(context, session, Skirmish(context, scenario))


class Skirmish(BattleMode):
    _note = tr_noop("The battle is saved after every order.")

    def __init__(self, context: Context, scenario: Scenario) -> None:
        self._context = context
        self._scenario = scenario
        self.findings = scenario.findings

    def keep(self, session: Session) -> None:
        save_writer = self._context.save_writer
        opening = save_writer.game is None
        save_writer.keep(Game(session.record()))
        if opening and session.hotseat:
            save_writer.photograph(_bare_picture(self._context, session.board))

    def paused(self, battle: RunningBattle) -> Screen:
        def own(menu: Screen) -> list[Button]:
            return [
                dialogs.briefing_button(menu, battle.seat),
                *self._saving_buttons(tr("Save"), menu),
                dialogs.load_button(),
                self._replay_button(battle, menu),
                Button(tr("Restart the battle"), self._rematch),
            ]

        return dialogs.pause(self._context, battle, battle.session.rules, own, tr(self._note))

    def ended(self, battle: RunningBattle) -> Screen:
        def buttons(menu: Screen) -> list[Button]:
            return [
                Button(tr("Rematch"), self._rematch),
                self._replay_button(battle, menu),
                *self._saving_buttons(tr("Save the replay"), menu),
                Button(tr("New map"), lambda: NewMap(self._scenario)),
                Button(tr("Title screen"), lambda: Go.TITLE),
                Button(tr("Quit"), lambda: Go.QUIT),
            ]

        return result(self._context, battle, buttons)

    def _saving_buttons(self, label: str, menu: Screen) -> list[Button]:
        return [Button(label, lambda: save_dialog(self._context, menu))]

    def _replay_button(self, battle: RunningBattle, menu: Screen) -> Button:
        return Button(
            tr("Watch the replay"),
            lambda: ReplayScreen(self._context, battle.session.record(), menu, battle.seat.side),
        )

    def _rematch(self) -> BattleScreen:
        return start_skirmish(self._context, replace(self._scenario, seed=fresh_seed()))


class Trial(Skirmish):
    """A map that is being edited. Its battles start again at every change, and are not worth an autosave."""

    _note = tr_noop("A battle on a map that is being edited is not saved.")

    def __init__(self, context: Context, scenario: Scenario, watcher: MapWatcher) -> None:
        super().__init__(context, scenario)
        self._watcher = watcher

    def keep(self, session: Session) -> None:
        return None

    def update(self, battle: RunningBattle, seconds: float) -> Transition:
        loaded = self._watcher.poll(seconds)
        if loaded is None:
            return None
        fresh = start_skirmish(self._context, self._scenario.on_map(loaded), self._watcher)
        fresh.look_as(battle)
        fresh.seat.notices.show_message(
            tr("The map was saved, and the battle restarted."), "check", theme.GOOD
        )
        return fresh

    idle = update

    def bulletin(self, seat: Seat) -> list[Row]:
        if self._watcher.error is None:
            return []
        heading = Heading(
            tr("The saved map does not load; this is the last good one"), icon="warning", colour=theme.BAD
        )
        return [heading, Note(self._watcher.error, colour=theme.TEXT)]

    def _saving_buttons(self, label: str, menu: Screen) -> list[Button]:
        return []

    def _rematch(self) -> BattleScreen:
        return start_skirmish(self._context, replace(self._scenario, seed=fresh_seed()), self._watcher)


def _bare_picture(context: Context, board: Board) -> pygame.Surface:
    """Draw the middle of a board with no units, for a save that both sides will see."""
    surface, board = pygame.Surface(BARE_PICTURE_SIZE), as_first_seen(board)
    camera = Camera(surface.size, Spot(*middle_of(board)), ZOOM_STEPS[0])
    BoardRenderer(board, context.sheets).draw(surface, camera, unmanned_stage(board, context.sheets))
    return surface
