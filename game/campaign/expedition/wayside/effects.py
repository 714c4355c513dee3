"""Applies a choice's effects, and lists what they changed. A preview comes from here too."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.campaign.expedition.meeting import Change, Kind
from game.campaign.expedition.party import volunteers
from game.campaign.expedition.state import MOST_FOES, MOST_MEMBERS, Expedition
from game.campaign.expedition.travel import scout
from game.campaign.expedition.wayside.participants import scars_of
from game.campaign.party.items import why_not_carried
from game.campaign.party.members import NAMES, unit_of
from game.campaign.party.people import newcomers
from game.campaign.party.state import Member
from game.content import wayside as do
from game.content.appearance import Appearance, Gender
from game.content.faces import GENDERS
from game.generate.encounter.roster import numbered
from game.generate.rng import Rng
from game.rules.builds import wares
from game.terms import Role

FINE_PRICE = 50
"""In gold: where a common item ends and a fine one begins."""


class Ledger:
    """An expedition, and the changes that have been made to it."""

    def __init__(
        self,
        expedition: Expedition,
        cast: Sequence[int] = (),
        who: int | None = None,
        stranger: Appearance | None = None,
    ) -> None:
        self.expedition, self._cast, self._who, self._stranger = expedition, cast, who, stranger
        self.changes: list[Change] = []

    def apply(self, effects: Iterable[do.Effect], rng: Rng) -> None:
        for effect in effects:
            match effect:
                case do.Supplies(amount=amount):
                    self.add_supplies(amount)
                case do.GiveItem():
                    self._find_item(effect, rng)
                case do.Recruit():
                    self._recruit(effect, rng)
                case do.Scout():
                    if self.expedition.stretch not in self.expedition.scouted:
                        self._note(scout(self.expedition), Change(Kind.SCOUTED))
                case do.Enemies(amount=amount):
                    foes = min(max(self.expedition.extra_foes + amount, -MOST_FOES), MOST_FOES)
                    self._note(replace(self.expedition, extra_foes=foes), Change(Kind.ENEMIES, amount))
                case _:
                    for place in self._reached(effect):
                        self._on_member(effect, place)

    def add_supplies(self, amount: int) -> None:
        """The party cannot lose more than it has."""
        held = self.expedition.supplies
        amount = max(amount, -held)
        self._note(replace(self.expedition, supplies=held + amount), Change(Kind.SUPPLIES, amount))

    def add_item(self, item: str, place: int | None) -> None:
        """It goes to the stash unless that member has room for it."""
        run = self.expedition
        if place is None or why_not_carried(run, run.members[place], item):
            self._note(replace(run, stash=(*run.stash, item)), Change(Kind.ITEM, 1, None, item))
        else:
            self._edit(Change(Kind.ITEM, 1, place, item), items=(*run.members[place].items, item))

    def take_item(self, item: str, place: int | None) -> None:
        run = self.expedition
        left = list(run.stash if place is None else run.members[place].items)
        left.remove(item)
        if place is None:
            self._note(replace(run, stash=tuple(left)), Change(Kind.ITEM, -1, None, item))
        else:
            self._edit(Change(Kind.ITEM, -1, place, item), items=tuple(left))

    def spend(self, item: str) -> None:
        """Take a spare from the stash, or else the chosen member's own, before anyone else's."""
        run = self.expedition
        carriers = [run.place_of(member) for member in run.party if item in member.items]
        place = None if item in run.stash else self._who if self._who in carriers else carriers[0]
        self.take_item(item, place)

    def _reached(self, effect: do.MemberEffect) -> list[int]:
        members = self.expedition.members
        parts = {
            "who": [] if self._who is None else [self._who],
            "first": self._cast[:1],
            "second": self._cast[1:],
            "both": self._cast,
            "party": range(len(members)),
        }
        part = effect.to or ("party" if self._who is None else "who")
        return [place for place in parts[part] if not members[place].death]

    def _on_member(self, effect: do.MemberEffect, place: int) -> None:
        member = self.expedition.members[place]
        match effect:
            case do.Wound(percent=percent) | do.Heal(percent=percent):
                full = unit_of(self.expedition, member).profile.health
                amount = max(1, (full * percent + 50) // 100)
                # Nobody dies of an event.
                spare = max(0, full - 1 - member.wounds)
                gain = min(amount, member.wounds) if isinstance(effect, do.Heal) else -min(amount, spare)
                self._edit(Change(Kind.HEALTH, gain, place), wounds=member.wounds - gain)
            case do.Merit(amount=amount):
                self._edit(Change(Kind.MERIT, amount, place), merit=member.merit + amount)
            case do.GiveTrait(trait=trait) if trait not in member.traits:
                for other in self._at_odds(member, trait):
                    self._take_trait(other, place)
                traits = (*self.expedition.members[place].traits, trait)
                mark = self.expedition.ruleset.content.traits[trait].appearance
                face = mark.over(member.appearance) if mark else member.appearance
                self._edit(Change(Kind.TRAIT, 1, place, trait), traits=traits, appearance=face)
            case do.Cure(traits=named):
                held = [each for each in named or scars_of(self.expedition, member) if each in member.traits]
                for trait in held[:1]:
                    self._take_trait(trait, place)

    def _at_odds(self, member: Member, trait: str) -> list[str]:
        known = self.expedition.ruleset.content.traits
        group = known[trait].group
        return [each for each in member.traits if group and each in known and known[each].group == group]

    def _take_trait(self, trait: str, place: int) -> None:
        left = tuple(each for each in self.expedition.members[place].traits if each != trait)
        self._edit(Change(Kind.TRAIT, -1, place, trait), traits=left)

    def _find_item(self, effect: do.GiveItem, rng: Rng) -> None:
        run, fine = self.expedition, effect.grade == "fine"
        graded = [
            name for name, item in wares(run.ruleset.content).items() if (item.price >= FINE_PRICE) == fine
        ]
        held = {*run.stash, *(item for member in run.party for item in member.items)}
        item = min(rng.shuffled(effect.items or graded), key=lambda name: name in held)
        finder = None if self._who is None else run.members[self._who]
        self.add_item(
            item, self._who if finder and not finder.death and finder.role is not Role.CRAWLER else None
        )

    def _recruit(self, effect: do.Recruit, rng: Rng) -> None:
        """It is the stranger who joins, with the same face, and with a volunteer's merit."""
        run, face = self.expedition, self._stranger
        taken = {member.name.casefold() for member in run.members}
        genders = (None, face.gender) if face else (None, *Gender)
        names = (name for name in rng.shuffled(NAMES) if GENDERS.get(name.casefold()) in genders)
        name = next(each for each in numbered(list(names)) if each.casefold() not in taken)
        merit = min((each.merit for each in volunteers(run)), default=0)
        if len(run.party) < MOST_MEMBERS:
            [joined] = newcomers(
                run, [Member(name, effect.role, merit=merit, traits=effect.traits, appearance=face)]
            )
            joined = replace(joined, joined=run.leg + bool(run.visiting))
            self._note(
                replace(run, members=(*run.members, joined)), Change(Kind.RECRUIT, 1, len(run.members))
            )

    def _edit(self, change: Change, **fields: object) -> None:
        assert change.member is not None
        self._note(
            self.expedition.with_member(replace(self.expedition.members[change.member], **fields)), change
        )

    def _note(self, expedition: Expedition, change: Change) -> None:
        self.expedition = expedition
        self.changes += [change] if change.amount else []
