"""What the party carries, and its stash."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.campaign.party.state import AnyRun, Member, Run
from game.content.traits import Item
from game.rules.abilities.items import why_no_room


def known_items(run: Run, items: Iterable[str]) -> list[Item]:
    """Return those that the present ruleset has."""
    known = run.ruleset.content.items
    return [known[name] for name in items if name in known]


def carrier_of(run: Run, item: str) -> Member | None:
    return next((member for member in run.party if item in member.items), None)


def why_not_carried(run: Run, member: Member, item: str) -> str | None:
    return why_no_room(run.ruleset.content, member.name, member.items, item)


def given(run: AnyRun, member: Member, item: str) -> AnyRun:
    """Give a member a new item, which goes to the stash if there is no room for it."""
    if why_not_carried(run, member, item):
        return replace(run, stash=(*run.stash, item))
    return run.with_member(replace(member, items=(*member.items, item)))


def moved(run: AnyRun, item: str, giver: Member | None, taker: Member | None) -> AnyRun:
    """Hand an item over. None stands for the stash. Raises ValueError if it cannot be done."""
    if taker and (reason := why_not_carried(run, taker, item)):
        raise ValueError(reason)
    left = list(giver.items if giver else run.stash)
    left.remove(item)
    run = run.with_member(replace(giver, items=tuple(left))) if giver else replace(run, stash=tuple(left))
    return given(run, taker, item) if taker else replace(run, stash=(*run.stash, item))


def repacked(run: AnyRun) -> AnyRun:
    """Stash what the slots have no room for, and have one member alone carry each starting item."""
    content = run.ruleset.content
    stash, members, shared = list(run.stash), [], set[str]()
    spare = [item for item in stash if item in content.starting_items] if run.party else []
    stash = [item for item in stash if item not in spare]
    spare = [item for item in spare if carrier_of(run, item) is None]
    for member in run.members:
        kept: list[str] = []
        for item in () if member.death else (*member.items, *spare):
            if item in content.starting_items:
                kept += [] if item in shared else [item]
                shared.add(item)
            elif item in content.items and why_no_room(content, member.name, kept, item):
                stash.append(item)
            else:
                kept.append(item)
        members.append(replace(member, items=tuple(kept)))
    return replace(run, members=tuple(members), stash=tuple(stash))
