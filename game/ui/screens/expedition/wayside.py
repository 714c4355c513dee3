"""Where the road hands over to an event or a trader, and what it says of them."""

from game.campaign.expedition.meeting import Kind, Meeting
from game.campaign.expedition.state import EventStop, Expedition, TraderStop
from game.campaign.expedition.wayside.events import event_of, waiting_at
from game.campaign.expedition.wayside.traders import trader_at
from game.campaign.expedition.wayside.visits import arrive, move_on
from game.text import and_list, sentences, tr
from game.ui.screen import Screen
from game.ui.screens.expedition.flow import ExpeditionFlow
from game.ui.screens.wayside import texts
from game.ui.screens.wayside.event import EventScreen
from game.ui.screens.wayside.trader import TraderScreen


def wayside_screen(flow: ExpeditionFlow) -> Screen:
    """Return the screen of the stop that is being visited, or of the scene at the fire that is under way."""

    def done() -> Screen:
        flow.become(move_on(flow.state))
        return flow.rest()

    flow.become(arrive(flow.state))
    if not flow.state.meeting:
        return flow.rest()
    return (TraderScreen if isinstance(flow.state.here, TraderStop) else EventScreen)(flow, done)


def sign_lines(expedition: Expedition, stop: EventStop | TraderStop) -> list[tuple[str, str]]:
    """Return an icon and a line for each thing that the road tells of a stop that is still ahead."""
    if isinstance(stop, TraderStop):
        trader = trader_at(expedition, stop)
        return [(trader.icon, tr(trader.hint)), ("supplies", tr("Items are bought and sold for supplies."))]
    lines = [("help", tr("There is no battle here, but a choice to make."))]
    # Which event waits at a later stop depends on what happens before it.
    stops = () if expedition.over else expedition.road[expedition.leg]
    meeting = waiting_at(expedition, stops.index(stop)) if stop in stops else None
    event = meeting and event_of(expedition, meeting)
    return [("sight", tr(event.hint)), *lines] if event and event.hint else lines


def visit_lines(expedition: Expedition, leg: int) -> list[tuple[str, str]]:
    """The same, for what happened at an event or a trader that is behind the party."""
    meeting, stop = expedition.history[leg].meeting, expedition.visited(leg)
    if meeting and isinstance(stop, TraderStop):
        trader = trader_at(expedition, stop)
        return [(trader.icon, tr(trader.title)), ("supplies", _trade(expedition, meeting))]
    event = meeting and event_of(expedition, meeting)
    if (
        not meeting
        or not event
        or meeting.choice not in event.choices
        or len(meeting.cast) != len(event.cast)
    ):
        return [("flag", tr("The party stopped here."))]
    label = texts.told(expedition, event.choices[meeting.choice].label, meeting.cast, meeting.who)
    chosen = tr("{title}: {text}", title=tr(event.title), text=label)
    came = sentences(*(line.text for line in texts.consequences(expedition, meeting.changes)))
    came = sentences(tr("It went badly.") if meeting.failed else "", came) or tr("Nothing came of it.")
    return [("log", chosen), ("cross" if meeting.failed else "check", came)]


def _trade(expedition: Expedition, meeting: Meeting) -> str:
    items = expedition.ruleset.content.items
    traded = [each for each in meeting.changes if each.kind is Kind.ITEM and each.id in items]
    bought = and_list(tr(items[each.id].title) for each in traded if each.amount > 0)
    sold = and_list(tr(items[each.id].title) for each in traded if each.amount < 0)
    told = sentences(
        bought and tr("Bought: {items}.", items=bought), sold and tr("Sold: {items}.", items=sold)
    )
    return told or tr("The party bought nothing.")
