"""Opens the real window, and sees to what must be kept when it closes."""

import gc
import os
from contextlib import suppress

import pygame

from game.files import data_folder, settings_folder
from game.input.keyboard_layout import system_layout
from game.text import tr
from game.ui.app.app import App, Opening
from game.ui.app.crash import crash_dialog, report_crash
from game.ui.app.loop import Loop
from game.ui.app.terminal import quiet_terminal
from game.ui.battle.ai_worker import PATIENCE_SECONDS, AiWorker
from game.ui.language import SYSTEM, use_language
from game.ui.save_writer import SaveWriter
from game.ui.screen import Context
from game.ui.settings_file import FILE_NAME, SettingsFile

SMALLEST_WINDOW = (320, 180)
PREFERRED_WINDOWS = ((1920, 1080), (1600, 900), (1280, 720))
# Room for the desktop's own bars and the window's frame.
DESKTOP_SHARE = 0.92
KEY_REPEAT_MS = (280, 70)
HEADLESS_DRIVERS = ("offscreen", "dummy")


class NoDisplayError(Exception):
    pass


def run(opening: Opening, size: tuple[int, int] | None = None) -> None:
    """Open the window, and return when the player has closed it. Raises CrashError if the game broke."""
    window = open_window(size)
    context, settings = real_context(window)
    save_writer = context.save_writer
    try:
        context.sound.music.start()
        window.set_icon(context.sheets.frame("ui/emblem", "emblem").surface)
        Loop(window, App(context, opening, settings)).run()
    except Exception as error:
        save_writer.flush()
        crash = report_crash(error, save_writer.autosave)
        # The window may be what is broken, and the terminal is told in any case.
        with suppress(Exception):
            Loop(window, App(context, lambda context: crash_dialog(context, crash), settings)).run()
        raise crash from error
    finally:
        save_writer.flush()
        context.sound.close()
        window.destroy()
        pygame.display.quit()


def real_context(window: pygame.Window) -> tuple[Context, SettingsFile]:
    """Return a context that uses the player's files and threads, and the file of its preferences."""
    # For what may be wrong with the settings.
    use_language(SYSTEM)
    settings = SettingsFile(settings_folder() / FILE_NAME)
    use_language(settings.preferences.language)
    save_writer, ai_worker = SaveWriter(data_folder() / "saves"), AiWorker(PATIENCE_SECONDS)
    size = window.get_surface().size
    context = Context(size, preferences=settings.preferences, save_writer=save_writer, ai_worker=ai_worker)
    context.preview_patience = 0
    context.devices.bindings.use_layout(system_layout())
    return context, settings


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    # Or every full garbage collection would walk all that has been imported, and stall its frame.
    gc.freeze()
    # Without this, Windows stretches a small picture over a dense screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # SDL's defaults suit a game that never waits for its player.
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    # Or Windows hides an input method's candidates.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    advice = tr("Run it on a desktop, or draw a map with `highground shot`.")
    try:
        with quiet_terminal():
            pygame.display.init()
        driver = pygame.display.get_driver()
        # SDL silently falls back to a driver that shows nothing, which is right only when asked for.
        if driver in HEADLESS_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplayError(tr("there is no display to open a window on. {advice}", advice=advice))
        window = pygame.Window("Highground", size or _default_size(), resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise NoDisplayError(
            tr("cannot open a window on this display ({error}). {advice}", error=error, advice=advice)
        ) from None
    window.minimum_size = (min(SMALLEST_WINDOW[0], window.size[0]), min(SMALLEST_WINDOW[1], window.size[1]))
    pygame.key.set_repeat(*KEY_REPEAT_MS)
    # Otherwise holding a letter key can open an input method's pop-up.
    pygame.key.stop_text_input()
    return window


def _default_size() -> tuple[int, int]:
    width, height = (side * DESKTOP_SHARE for side in pygame.display.get_desktop_sizes()[0])
    fitting = (size for size in PREFERRED_WINDOWS if size[0] <= width and size[1] <= height)
    return next(fitting, (min(round(width), 1280), min(round(height), 720)))
