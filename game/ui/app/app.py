"""The game without its window: events and time go in, frames come out."""

from collections.abc import Callable

import pygame

from game.input.intents import Choose, Click, FilesDropped, Intent, PointerLeft, PointerMoved, Signal
from game.text import tr
from game.ui.battle.screen import BattleScreen
from game.ui.language import forget_members
from game.ui.preferences import LOUDEST
from game.ui.screen import Context, Go, Listener, NewMap, Screen, Transition
from game.ui.screens.loading import LoadScreen
from game.ui.screens.messages import complaint
from game.ui.screens.opening import open_dropped
from game.ui.screens.setup.picker import SkirmishPicker
from game.ui.screens.title import TitleScreen
from game.ui.settings_file import SettingsFile
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, card_rect, draw_card

Opening = Callable[[Context], Screen]

WARNING_WIDTH = 80 * theme.GRID


class App:
    def __init__(
        self, context: Context, opening: Opening = TitleScreen, settings: SettingsFile | None = None
    ) -> None:
        """`settings` is the file that the context's preferences came from. Without one, they are not kept."""
        self.context = context
        self._settings = settings
        self.screen = opening(context)
        self.running = True
        self.canvas: Canvas | None = None
        """The last frame of this screen, which is what the player is pointing at."""

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
            return
        heard = isinstance(self.screen, Listener) and self.screen.hear(event)
        # The devices see even what a screen takes, or they would lose track of what is held.
        intent = self.context.devices.read(event)
        if intent and not heard:
            self._obey(intent)
        self._keep_settings()

    def update(self, seconds: float) -> None:
        preferences = self.context.preferences
        self.context.sound.set_volumes(
            preferences.effects_volume / LOUDEST, preferences.ambience_volume / LOUDEST
        )
        self.context.sound.music.volume = preferences.music_volume / LOUDEST
        self.context.devices.scrolling_edges = self.context.size if preferences.edge_scrolling else None
        for intent in self.context.devices.update(seconds):
            self._obey(intent)
        self._go(self.screen.update(seconds))
        self._keep_settings()

    def draw(self, surface: pygame.Surface) -> None:
        self.context.size = surface.size
        self.canvas = Canvas(surface, self.context.sheets, self.context.devices, self.context.preferences)
        self.screen.draw(self.canvas)
        # A battle has a place of its own for this.
        if (trouble := self.context.save_writer.trouble) and not isinstance(self.screen, BattleScreen):
            _warn(self.canvas, trouble)

    def _keep_settings(self) -> None:
        if self._settings is None:
            return
        self._settings.keep()
        if self._settings.troubles:
            trouble = self._settings.troubles.pop()
            self._go(complaint(self.context, self.screen, tr("Trouble with the settings"), trouble))

    def _obey(self, intent: Intent) -> None:
        if intent is Signal.FULLSCREEN:
            self.context.preferences.fullscreen ^= True
        elif isinstance(intent, FilesDropped):
            self._go(open_dropped(self.context, self.screen, intent.paths))
        elif meant := self._through_the_interface(intent):
            self._go(self.screen.handle(meant))

    def _through_the_interface(self, intent: Intent) -> Intent | None:
        """Give the pointer to whatever is drawn under it. Only the bare board gets pixels."""
        if not isinstance(intent, PointerMoved | Click):
            return intent
        if self.canvas is None:
            return None
        if not self.canvas.covers(intent.pixel):
            return intent
        control = self.canvas.intent_at(intent.pixel)
        if isinstance(intent, Click):
            return control
        return Choose(control.index, turn=0) if isinstance(control, Choose) else PointerLeft(control)

    def _go(self, transition: Transition) -> None:
        if transition is Go.QUIT:
            self.running = False
        elif transition is not None:
            if transition is Go.TITLE:
                self.context.save_writer.look_away()
                transition = TitleScreen(self.context)
            elif transition is Go.SAVES:
                transition = LoadScreen(self.context, self.screen, playing=True)
            elif isinstance(transition, NewMap):
                transition = SkirmishPicker(self.context, self.screen, transition.like)
            if isinstance(transition, TitleScreen):
                forget_members()
            self.screen, self.canvas = transition, None


def _warn(canvas: Canvas, trouble: str) -> None:
    rows = [Note(tr("The autosave failed. {trouble}", trouble=trouble), "warning", theme.BAD, most_lines=2)]
    rect = card_rect(canvas, rows, WARNING_WIDTH, midtop=canvas.area.midtop)
    canvas.box(rect, theme.INK)
    draw_card(canvas, rows, rect, solid=False)
