"""What to press next, in the names of the device in hand."""

from typing import NamedTuple

from game.campaign.tutorial.coach import Coach
from game.campaign.tutorial.lesson import EndTurn, PointAt, Tool, UseTool
from game.input.devices import Devices
from game.input.intents import Choose, Intent, Nudge, Pan, Select, Signal, Slot, Zoom
from game.input.orders import Orders
from game.level.grid import Tile
from game.rules.model.options import Option
from game.text import and_list, or_list, tr, tr_noop

TOOL_SIGNALS = {
    Tool.CAMERA: (Signal.ROTATE_LEFT, Signal.ROTATE_RIGHT),
    Tool.HEIGHTS: (Signal.INSPECT,),
    Tool.THREAT: (Signal.THREAT,),
}
DIRECTIONS = ((0, -1), (-1, 0), (0, 1), (1, 0))


class Instruction(NamedTuple):
    """One thing to do, untranslated, as it is put to a player with each device."""

    with_mouse: str
    with_gamepad: str = tr_noop("Press {key}.")


USE_BUTTON = Instruction(tr_noop("Click the marked button, or press {key}."))
POINT_AT_ENEMY = Instruction(tr_noop("Rest the mouse on him, or press {key}."))
CLICK_UNIT = Instruction(tr_noop("Click {unit}, or press {key}."))
SELECT_UNIT = Instruction(
    tr_noop("Click the portrait, or press {key} until {unit} is selected."),
    tr_noop("Press {key} until {unit} is selected."),
)
DROP_WAYPOINT = Instruction(
    tr_noop("Right-click, or press {key} to drop the waypoint."), tr_noop("Press {key} to drop the waypoint.")
)
CONFIRM_ORDER = Instruction(
    tr_noop("The forecast shows what to expect. Click Confirm, or press {key}."),
    tr_noop("The forecast shows what to expect. Press {key}."),
)
CHOOSE_ORDER = Instruction(
    tr_noop("Click the marked choice, or press {key} until it is chosen."),
    tr_noop("Press {key} until it is chosen."),
)
CHOOSE_TILE = CHOOSE_ORDER._replace(
    with_mouse=tr_noop("Click the marked tile, or press {key} until it is chosen.")
)
DROP_ORDER = Instruction(
    tr_noop("Click Cancel, or press {key} to drop this other order."),
    tr_noop("Press {key} to drop this other order."),
)


class Prompt(NamedTuple):
    words: str = ""
    buttons: tuple[Intent, ...] = ()
    """Those to mark."""
    tile: Tile | None = None
    """Where to point an arrow."""


def with_keys(text: str, devices: Devices) -> str:
    """Translate a lesson's text, and fill in the controls that it names in braces."""
    name, on_pad = devices.name_of, devices.on_gamepad
    zoom = and_list([name(Zoom(1)), name(Zoom(-1))])
    panning = " ".join(name(Pan(*direction)) for direction in DIRECTIONS)
    return tr(
        text,
        undo=tr("Undo ({key})", key=name(Signal.UNDO)),
        help=name(Signal.HELP),
        pan=tr("the right stick") if on_pad else tr("a drag or {keys},", keys=panning),
        zoom=zoom if on_pad else tr("the wheel or {keys}", keys=zoom),
    )


def prompt(coach: Coach, orders: Orders, devices: Devices) -> Prompt:
    """Return the very next thing to do, from wherever the player has got to."""
    step, selected = coach.step, orders.unit.name if orders.unit else None
    if isinstance(step, UseTool):
        return _press(devices, USE_BUTTON, *TOOL_SIGNALS[step.tool])
    if isinstance(step, EndTurn):
        return _press(devices, USE_BUTTON, Signal.END_TURN)
    if isinstance(step, PointAt):
        words = _press(devices, POINT_AT_ENEMY, Signal.NEXT_ENEMY).words
        return Prompt(words, tile=coach.tile)
    if orders.pending:
        return _settle(coach, orders, devices)
    if coach.actor not in (None, selected):
        cycling = _press(devices, SELECT_UNIT, Signal.NEXT, unit=coach.actor)
        return Prompt(cycling.words, (Select(coach.actor),))
    return _begin(coach.wanted, coach.tile, orders, devices) if coach.wanted or coach.march else Prompt()


def _begin(wanted: Option | None, tile: Tile | None, orders: Orders, devices: Devices) -> Prompt:
    """With no order wanted, it is the party's walk to the tile."""
    if orders.offer and orders.offer.waypoints:
        return _press(devices, DROP_WAYPOINT, Signal.CANCEL)
    confirm = devices.name_of(Signal.CONFIRM)
    if wanted is None or wanted.path:
        if devices.on_gamepad:
            return Prompt(
                tr("Steer to the marked tile with the left stick, and press {confirm}.", confirm=confirm),
                tile=tile,
            )
        steering = " ".join(devices.name_of(Nudge(*direction)) for direction in DIRECTIONS)
        return Prompt(
            tr(
                "Click the marked tile, or steer there with {steering} and press {confirm}.",
                steering=steering,
                confirm=confirm,
            ),
            tile=tile,
        )
    index = orders.bar.slot_towards(wanted.action) if orders.bar else None
    if index is None:
        return _press(devices, USE_BUTTON, Signal.CANCEL)
    slot = Slot(index)
    at_once = orders.offer.at(wanted.tile)[:1] if orders.offer else []
    if wanted.target and at_once == [wanted]:
        return _press(devices, CLICK_UNIT, slot, unit=wanted.target)._replace(tile=tile)
    return _press(devices, USE_BUTTON, slot)


def _settle(coach: Coach, orders: Orders, devices: Devices) -> Prompt:
    """Say what to do about the forecast that is waiting for an answer."""
    if orders.plans:
        right = [plan == coach.march for plan in orders.plans]
    else:
        right = [coach.objection(option) is None for option in orders.shortlist]
    if right[orders.chosen]:
        return _press(devices, CONFIRM_ORDER, Signal.CONFIRM)
    for index, option in enumerate(orders.shortlist):
        if not right[index]:
            continue
        # The forecast lists only the choices for one tile.
        if option.tile != orders.aim and not orders.plans:
            return Prompt(_press(devices, CHOOSE_TILE, Signal.NEXT).words, tile=option.tile)
        return Prompt(_press(devices, CHOOSE_ORDER, Signal.NEXT).words, (Choose(index),))
    # Turning to an item's page arms its use, and handing it over is the next button along.
    bar, wanted = orders.bar, coach.wanted
    if wanted and bar and bar.item and (slot := bar.slot_towards(wanted.action)) is not None:
        return _press(devices, USE_BUTTON, Slot(slot))
    return _press(devices, DROP_ORDER, Signal.CANCEL)


def _press(devices: Devices, instruction: Instruction, *intents: Intent, unit: str | None = None) -> Prompt:
    text = instruction.with_gamepad if devices.on_gamepad else instruction.with_mouse
    return Prompt(tr(text, key=or_list(map(devices.name_of, intents)), unit=unit), intents)
