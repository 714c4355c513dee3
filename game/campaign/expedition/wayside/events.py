"""Which event the party meets, what it may choose there, and what comes of it.

All of it follows from the seed and the state, so opening a save again changes nothing.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from msgspec.structs import replace

from game.campaign.expedition.meeting import Meeting
from game.campaign.expedition.state import MOST_MEMBERS, EventStop, Expedition, Stop
from game.campaign.expedition.wayside.effects import Ledger
from game.campaign.expedition.wayside.participants import Fit, cast_of, fits, leads_before, stranger_in
from game.content.wayside import Choice, Effect, Recruit, RoadEvent, Scene, State, Who
from game.generate.rng import Rng
from game.terms import Biome

SEQUEL_WEIGHT = 12
"""An event that follows from an earlier choice is this much likelier than one that could come anywhere."""
LOCAL_WEIGHT = 2
"""The same, for one that needs its country or a death, and so has fewer chances to come."""


class Bar(Enum):
    """Why a choice cannot be taken."""

    NOBODY = auto()
    PRICE = auto()
    NO_ROOM = auto()
    POINTLESS = auto()


@dataclass(frozen=True)
class Option:
    """A choice as it stands for this party."""

    id: str
    choice: Choice
    fit: Fit | None
    chance: int = 100
    bar: Bar | None = None
    success: Ledger | None = None
    failure: Ledger | None = None


def event_of(expedition: Expedition, meeting: Meeting) -> RoadEvent | None:
    """Return None for one that the game no longer has."""
    return expedition.ruleset.content.road_events.get(meeting.id)


def waiting_at(expedition: Expedition, lane: int) -> Meeting | None:
    """Return the event in a lane of the next leg. Each lane has a different one."""
    found: list[Meeting | None] = []
    for stop in expedition.road[expedition.leg][: lane + 1]:
        beside = [each.id for each in found if each]
        found.append(_draw(expedition, stop, beside) if isinstance(stop, EventStop) else None)
    return found[-1]


def with_campfire(expedition: Expedition) -> Expedition:
    """Begin a scene at the fire after a battle in the open, unless the battle before it had one."""
    # A road from version 1, which has no regions, is finished as it was begun.
    if expedition.over or expedition.visiting or not expedition.regions or not expedition.history[-1].battle:
        return expedition
    stop, battles = (
        expedition.visited(expedition.leg - 1),
        [each for each in expedition.history if each.battle],
    )
    due = stop.biome is not Biome.DUNGEON and not any(each.meeting for each in battles[-2:])
    meeting = _draw(expedition, stop) if due else None
    return expedition.with_meeting(meeting) if meeting else expedition


def options(expedition: Expedition) -> list[Option]:
    meeting = expedition.meeting
    assert meeting is not None
    event = expedition.ruleset.content.road_events[meeting.id]
    return [_option(expedition, meeting, event, name) for name in event.choices]


def choose(expedition: Expedition, name: str) -> Expedition:
    """Take a choice, and roll for it. Raises ValueError if it is not open, or if one has been taken."""
    meeting = expedition.meeting
    open_ = (
        {each.id: each for each in options(expedition) if not each.bar}
        if meeting and not meeting.choice
        else {}
    )
    if meeting is None or name not in open_:
        raise ValueError(f"{name} cannot be chosen")
    option = open_[name]
    failed = not Rng(f"gamble {expedition.seed} {meeting.id} {name}").chance(option.chance / 100)
    ledger = option.failure if failed else option.success
    assert ledger is not None
    who = option.fit.member if option.fit else None
    return ledger.expedition.with_meeting(
        replace(meeting, choice=name, who=who, failed=failed, changes=tuple(ledger.changes))
    )


def _draw(expedition: Expedition, stop: Stop, barred: Collection[str] = ()) -> Meeting | None:
    """Draw for an event's stop or, at any other, for the camp that follows it."""
    events, at_camp = expedition.ruleset.content.road_events, not isinstance(stop, EventStop)
    met = {*barred, *(each.id for each in expedition.meetings)}
    suited = [
        event
        for event in events.values()
        if event.id not in met
        and (event.scene is Scene.CAMP) == at_camp
        and stop.biome in (event.biomes or [stop.biome])
        and stop.stretch + 1 in (event.stretches or [stop.stretch + 1])
        and (not event.after or leads_before(expedition, event))
    ]

    def luck(event: RoadEvent) -> float:
        """Each has dice of its own, so that one's dropping out does not change which of the rest wins."""
        rng = Rng(f"event {expedition.seed} {stop.seed} {expedition.leg} {event.id}")
        local = event.biomes or any(who.state is State.FALLEN for who in event.cast)
        return max(
            rng.fraction() for _ in range(SEQUEL_WEIGHT if event.after else LOCAL_WEIGHT if local else 1)
        )

    named = [events[stop.event]] if isinstance(stop, EventStop) and stop.event in events else []
    for event in (*named, *sorted(suited, key=luck, reverse=True)):
        if (cast := cast_of(expedition, event)) is not None:
            return Meeting(id=event.id, cast=cast)
    return None


def _option(expedition: Expedition, meeting: Meeting, event: RoadEvent, name: str) -> Option:
    choice, fit, chance = event.choices[name], None, event.choices[name].chance
    if choice.has_member:
        able = fits(expedition, event, choice.who or Who(), meeting.cast)
        experts = fits(expedition, event, choice.expert, meeting.cast) if choice.expert else []
        experts = [each for each in experts if not choice.who or each.member in dict(able)]
        if not (able or experts):
            return Option(name, choice, None, chance, Bar.NOBODY)
        fit, chance = (experts[0], choice.expert_chance) if experts else (able[0], chance)
    if choice.price > expedition.supplies:
        return Option(name, choice, fit, chance, Bar.PRICE)
    if len(expedition.party) >= MOST_MEMBERS and any(isinstance(each, Recruit) for each in choice.effects):
        return Option(name, choice, fit, chance, Bar.NO_ROOM)

    stranger = stranger_in(expedition, event)

    def outcome(effects: tuple[Effect, ...]) -> Ledger:
        ledger = Ledger(
            expedition, meeting.cast, fit.member if fit else None, stranger.appearance if stranger else None
        )
        ledger.add_supplies(-choice.price)
        if fit and choice.spends and choice.who and fit.by in choice.who.items:
            ledger.spend(fit.by)
        ledger.apply(effects, Rng(f"effects {expedition.seed} {event.id} {name}"))
        return ledger

    success = outcome(choice.effects)
    if choice.effects and not choice.always_open and success.changes == outcome(()).changes:
        return Option(name, choice, fit, chance, Bar.POINTLESS)
    return Option(
        name, choice, fit, chance, None, success, outcome(choice.failed_effects) if chance < 100 else None
    )
