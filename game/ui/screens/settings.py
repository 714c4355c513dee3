"""The settings dialog."""

from game.text import tr
from game.ui.preferences import LOUDEST, SCALES
from game.ui.screen import Context, Screen
from game.ui.screens.dialog import Dialog
from game.ui.screens.rebinding import RebindingScreen
from game.ui.toolkit.canvas import largest_interface_scale
from game.ui.toolkit.menu import Button, Menu, Spinner

VOLUME_STEP = 10


def settings(context: Context, under: Screen) -> Dialog:
    chosen = context.preferences

    def switch(label: str, name: str) -> Spinner:
        def flip(turn: int) -> None:
            setattr(chosen, name, not getattr(chosen, name))

        return Spinner(label, lambda: tr("On") if getattr(chosen, name) else tr("Off"), flip)

    def volume(label: str, name: str) -> Spinner:
        def louder(turn: int) -> None:
            setattr(chosen, name, min(max(getattr(chosen, name) + turn * VOLUME_STEP, 0), LOUDEST))

        return Spinner(
            label,
            lambda: tr("{percent}%", percent=getattr(chosen, name)) if getattr(chosen, name) else tr("Off"),
            louder,
        )

    rows: list[Button | Spinner] = [
        switch(tr("Fullscreen"), "fullscreen"),
        Spinner(tr("Animation speed"), lambda: chosen.speed_label, chosen.step_speed),
        volume(tr("Effects volume"), "effects_volume"),
        volume(tr("Ambience volume"), "ambience_volume"),
        volume(tr("Music volume"), "music_volume"),
        _scale_dial(context),
        switch(tr("Reduced motion"), "reduced_motion"),
        switch(tr("Edge scrolling"), "edge_scrolling"),
        Button(tr("Keys"), lambda: RebindingScreen(context, under, back=dialog)),
        Button(tr("Gamepad buttons"), lambda: RebindingScreen(context, under, back=dialog, gamepad=True)),
        Button(tr("Done"), lambda: under),
    ]
    dialog: Dialog = Dialog(tr("Settings"), [], Menu(context.sound, rows), under, back=lambda: under)
    return dialog


def _scale_dial(context: Context) -> Spinner:
    """A scale that was chosen in a larger window is kept, but shown and stepped from as what fits."""
    chosen = context.preferences

    def value() -> str:
        largest = largest_interface_scale(context.size)
        return (
            tr("{percent}%, all that fits", percent=largest)
            if chosen.interface_scale >= largest
            else tr("{percent}%", percent=chosen.interface_scale)
        )

    def turn(by: int) -> None:
        largest = largest_interface_scale(context.size)
        now = min(chosen.interface_scale, largest)
        if by < 0:
            chosen.interface_scale = max((scale for scale in SCALES if scale < now), default=now)
        elif now < largest:
            chosen.interface_scale = min(scale for scale in SCALES if scale > now)

    return Spinner(tr("Interface scale"), value, turn)
