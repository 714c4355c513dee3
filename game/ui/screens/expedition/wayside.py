"""Where the road hands over to an event or a trader."""

from game.campaign.expedition.state import EventStop, Expedition, TraderStop
from game.campaign.expedition.travel import leave
from game.text import tr
from game.ui.screen import Screen
from game.ui.screens.expedition.flow import ExpeditionFlow


def wayside_screen(flow: ExpeditionFlow) -> Screen:
    """Return the screen of the stop that is being visited, on arrival and when a save is opened there."""
    flow.become(leave(flow.state))
    return flow.rest()


def sign_lines(expedition: Expedition, stop: EventStop | TraderStop) -> list[tuple[str, str]]:
    """Return an icon and a line for each thing that the road tells of a stop that is still ahead."""
    if isinstance(stop, TraderStop):
        return [("supplies", tr("A trader, who sells items for supplies."))]
    return [("help", tr("Something happens here, and the party must choose."))]


def visit_lines(expedition: Expedition, leg: int) -> list[str]:
    """Return what happened at an event or a trader that is behind the party."""
    return [tr("The party stopped here.")]
