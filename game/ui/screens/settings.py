"""The settings dialog."""

from game.ui.menu import Button, Dial, Menu
from game.ui.preferences import LOUDEST
from game.ui.screen import Context, Screen
from game.ui.screens.dialog import Dialog


def settings(context: Context, under: Screen) -> Dialog:
    chosen = context.preferences

    def toggle_fullscreen(turn: int) -> None:
        chosen.fullscreen ^= True

    def turn_effects(turn: int) -> None:
        chosen.effects_volume = _louder(chosen.effects_volume, turn)

    def turn_ambience(turn: int) -> None:
        chosen.ambience_volume = _louder(chosen.ambience_volume, turn)

    rows: list[Button | Dial] = [
        Dial("Fullscreen", lambda: "On" if chosen.fullscreen else "Off", toggle_fullscreen),
        Dial("Animation speed", lambda: chosen.speed_name, chosen.step_speed),
        Dial("Effects volume", lambda: _volume(chosen.effects_volume), turn_effects),
        Dial("Ambience volume", lambda: _volume(chosen.ambience_volume), turn_ambience),
        Button("Done", lambda: under),
    ]
    return Dialog("Settings", [], Menu(context.sound, rows), under, back=lambda: under)


def _louder(volume: int, turn: int) -> int:
    return min(max(volume + turn, 0), LOUDEST)


def _volume(volume: int) -> str:
    return f"{100 * volume // LOUDEST}%" if volume else "Off"
