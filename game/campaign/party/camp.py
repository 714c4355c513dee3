"""What any party can do between battles. Each choice is an offer: its price, and what it leads to."""

from dataclasses import dataclass
from typing import Generic

from msgspec.structs import replace

from game.campaign.party.members import merit_for_next_rank, promoted, promotions_offered, unit_of
from game.campaign.party.state import AnyRun, Member, Run
from game.text import tr

FIRST_SUPPLIES = 4
TEND_PRICE = 1
DRILL_PRICE = 2
DRILL_MERIT = 2


@dataclass(frozen=True)
class Offer(Generic[AnyRun]):
    price: int
    after: AnyRun | None
    """None if it cannot be had."""
    refusal: str = ""


def bought(changed: AnyRun, price: int) -> Offer[AnyRun]:
    if changed.supplies < price:
        return Offer(price, None, tr("There are not enough supplies."))
    return Offer(price, replace(changed, supplies=changed.supplies - price))


def healing(run: Run, member: Member) -> int:
    """Return what one tending would restore: up to half of the member's full health."""
    return min(member.wounds, (unit_of(run, member).profile.health + 1) // 2)


def tend(run: AnyRun, member: Member) -> Offer[AnyRun]:
    if not member.wounds:
        return Offer(TEND_PRICE, None, tr("{target} is unhurt.", target=member.name))
    return bought(run.with_member(replace(member, wounds=member.wounds - healing(run, member))), TEND_PRICE)


def drill(run: AnyRun, member: Member) -> Offer[AnyRun]:
    if merit_for_next_rank(run, member) is None:
        return Offer(DRILL_PRICE, None, tr("{unit} has nothing left to learn.", unit=member.name))
    return bought(run.with_member(replace(member, merit=member.merit + DRILL_MERIT)), DRILL_PRICE)


def promote(run: AnyRun, member: Member, promotion: str) -> AnyRun:
    if promotion not in promotions_offered(run, member):
        raise ValueError(f"{member.name} is not offered {promotion}")
    return run.with_member(promoted(member, promotion))
