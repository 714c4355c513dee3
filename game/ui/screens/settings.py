"""The settings dialog."""

from collections.abc import Callable

from game.text import tr
from game.ui.language import CHOICES, language_label, use_language
from game.ui.preferences import LOUDEST, SCALES
from game.ui.screen import Context, Screen
from game.ui.screens.dialog import Dialog
from game.ui.screens.rebinding import RebindingScreen
from game.ui.toolkit.canvas import largest_interface_scale
from game.ui.toolkit.menu import Button, Menu, Spinner

VOLUME_STEP = 10


def settings(context: Context, under: Screen, afresh: Callable[[], Screen]) -> Dialog:
    """`afresh` returns what is `under`, worded again once the language has changed."""
    chosen = context.preferences

    def change_language(turn: int) -> None:
        chosen.language = CHOICES[(CHOICES.index(chosen.language) + turn) % len(CHOICES)]
        use_language(chosen.language)
        dialog.under = afresh()
        dialog.title, dialog.menu = tr("Settings"), menu(dialog.under, dialog.menu.focus)

    def menu(under: Screen, focus: int = 0) -> Menu:
        rows: list[Button | Spinner] = [
            *_dials(context),
            Spinner(tr("Language"), lambda: language_label(chosen.language), change_language),
            Button(tr("Keys"), lambda: RebindingScreen(context, under, back=dialog)),
            Button(tr("Gamepad buttons"), lambda: RebindingScreen(context, under, back=dialog, gamepad=True)),
            Button(tr("Done"), lambda: under),
        ]
        return Menu(context.sound, rows, focus)

    dialog: Dialog = Dialog(tr("Settings"), [], menu(under), under, back=lambda: dialog.under)
    return dialog


def _dials(context: Context) -> list[Spinner]:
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

    return [
        switch(tr("Fullscreen"), "fullscreen"),
        Spinner(tr("Animation speed"), lambda: chosen.speed_label, chosen.step_speed),
        volume(tr("Effects volume"), "effects_volume"),
        volume(tr("Ambience volume"), "ambience_volume"),
        volume(tr("Music volume"), "music_volume"),
        _scale_dial(context),
        switch(tr("Reduced motion"), "reduced_motion"),
        switch(tr("Edge scrolling"), "edge_scrolling"),
    ]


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
