"""What to press next, in the names of the device in hand."""

from typing import NamedTuple

from game.campaign.tutorial.coach import Coach
from game.campaign.tutorial.lesson import EndTurn, PointAt, Tool, UseTool
from game.input.devices import Devices
from game.input.intents import Choose, Intent, Nudge, Pan, Select, Signal, Slot, Zoom
from game.input.orders import Orders
from game.level.grid import Tile
from game.rules.model.options import Option

TOOL_SIGNALS = {
    Tool.CAMERA: (Signal.ROTATE_LEFT, Signal.ROTATE_RIGHT),
    Tool.HEIGHTS: (Signal.INSPECT,),
    Tool.THREAT: (Signal.THREAT,),
}
DIRECTIONS = ((0, -1), (-1, 0), (0, 1), (1, 0))


class Prompt(NamedTuple):
    words: str = ""
    buttons: tuple[Intent, ...] = ()
    """Those to mark."""
    tile: Tile | None = None
    """Where to point an arrow."""


def with_keys(text: str, devices: Devices) -> str:
    """Fill in the controls that a lesson's text names in braces."""
    name, on_pad = devices.name_of, devices.on_gamepad
    zoom = f"{name(Zoom(1))} and {name(Zoom(-1))}"
    panning = " ".join(name(Pan(*direction)) for direction in DIRECTIONS)
    return text.format(
        undo=f"Undo ({name(Signal.UNDO)})",
        help=name(Signal.HELP),
        pan="the right stick" if on_pad else f"a drag or {panning},",
        zoom=zoom if on_pad else f"the wheel or {zoom}",
    )


def prompt(coach: Coach, orders: Orders, devices: Devices) -> Prompt:
    """Return the very next thing to do, from wherever the player has got to."""
    step, selected = coach.step, orders.unit.name if orders.unit else None
    if isinstance(step, UseTool):
        return _press(devices, "Click the marked button", *TOOL_SIGNALS[step.tool])
    if isinstance(step, EndTurn):
        return _press(devices, "Click the marked button", Signal.END_TURN)
    if isinstance(step, PointAt):
        words = _press(devices, "Rest the mouse on him", Signal.NEXT_ENEMY).words
        return Prompt(words, tile=coach.tile)
    if orders.pending:
        return _settle(coach, orders, devices)
    if coach.actor not in (None, selected):
        cycling = _press(
            devices, "Click the portrait", Signal.NEXT, purpose=f"until {coach.actor} is selected"
        )
        return Prompt(cycling.words, (Select(coach.actor),))
    return _begin(coach.wanted, coach.tile, orders, devices) if coach.wanted else Prompt()


def _begin(wanted: Option, tile: Tile | None, orders: Orders, devices: Devices) -> Prompt:
    if orders.offer and orders.offer.waypoints:
        return _press(devices, "Right-click", Signal.CANCEL, purpose="to drop the waypoint")
    confirm = devices.name_of(Signal.CONFIRM)
    if wanted.path:
        if devices.on_gamepad:
            return Prompt(f"Steer to the marked tile with the left stick, and press {confirm}.", tile=tile)
        steering = " ".join(devices.name_of(Nudge(*direction)) for direction in DIRECTIONS)
        return Prompt(
            f"Click the marked tile, or steer there with {steering} and press {confirm}.", tile=tile
        )
    slot = Slot([ability.action for ability in orders.abilities].index(wanted.action))
    click = f"Click {wanted.target}" if wanted.target else "Click the marked button"
    return _press(devices, click, slot)._replace(tile=tile)


def _settle(coach: Coach, orders: Orders, devices: Devices) -> Prompt:
    """Say what to do about the forecast that is waiting for an answer."""
    if orders.pending and coach.objection(orders.pending) is None:
        confirming = _press(devices, "Click Confirm", Signal.CONFIRM)
        return confirming._replace(words=f"The forecast shows what to expect. {confirming.words}")
    for index, option in enumerate(orders.shortlist):
        if coach.objection(option) is None:
            choosing = _press(devices, "Click the marked choice", Signal.NEXT, purpose="until it is chosen")
            return Prompt(choosing.words, (Choose(index),))
    return _press(devices, "Click Cancel", Signal.CANCEL, purpose="to drop this other order")


def _press(devices: Devices, by_mouse: str, *intents: Intent, purpose: str = "") -> Prompt:
    by_key = f"{' or '.join(map(devices.name_of, intents))} {purpose}".strip()
    return Prompt(f"Press {by_key}." if devices.on_gamepad else f"{by_mouse}, or press {by_key}.", intents)
