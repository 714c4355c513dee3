"""Coming to a stop, and leaving it."""

from msgspec.structs import replace

from game.campaign.expedition.state import Expedition, Visit
from game.campaign.party.state import Ending


def march(expedition: Expedition, lane: int) -> Expedition:
    return replace(expedition, visiting=Visit(lane=lane))


def leave(expedition: Expedition) -> Expedition:
    """Put the visit to an event or a trader into the history."""
    assert expedition.visiting is not None
    return replace(expedition, history=(*expedition.history, expedition.visiting), visiting=None)


def scout(expedition: Expedition) -> Expedition:
    """Show the road of the present stretch, and open its shut way."""
    return replace(expedition, scouted=tuple(sorted({*expedition.scouted, expedition.stretch})))


def abandon(expedition: Expedition) -> Expedition:
    return replace(expedition, visiting=None, ending=expedition.ending or Ending.ABANDONED)


def retry(expedition: Expedition) -> Expedition:
    """Forget the battle that is being fought, and begin it again."""
    visit = expedition.visiting
    if visit is None or not expedition.may_retry:
        raise ValueError("this battle may not be retried")
    return replace(expedition, visiting=replace(visit, retries=visit.retries + 1))
