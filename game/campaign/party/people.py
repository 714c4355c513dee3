"""What makes a member someone: a face, traits, scars and a name."""

import unicodedata
from collections.abc import Iterable

from msgspec.structs import replace

from game.campaign.party.members import unit_of, with_faces
from game.campaign.party.state import AnyRun, Deed, DeedKind, Member, Run
from game.content.appearance import Appearance
from game.content.faces import scarred
from game.content.library import Content
from game.content.traits import TraitKind, UnitTrait
from game.generate.rng import Rng
from game.rules.builds import personal_traits, traits_for
from game.terms import Role
from game.text import tr, tr_name, trn

SECOND_TRAIT_CHANCE = 0.5
LONGEST_NAME = 18


def characters(
    members: Iterable[Member], content: Content, seed: int, others: Iterable[Member] = ()
) -> list[Member]:
    """Give new members a face and one or two traits, as unlike everyone else's as they can be."""
    known = list(others)
    first = len(known)
    for member in with_faces(members, seed, known):
        # Not by name, or to rename someone would draw the volunteers afresh.
        rng, traits = Rng(f"traits {seed} {len(known)} {member.role} {member.joined}"), list(member.traits)
        had = [name for other in known for name in other.traits]
        for _ in range(0 if traits else 1 + rng.chance(SECOND_TRAIT_CHANCE)):
            suited = traits_for(content, TraitKind.PERSONAL, traits)
            # A beast has no hands to throw or to bandage with.
            names = [name for name in suited if member.role is not Role.CRAWLER or not suited[name].abilities]
            traits += sorted(rng.shuffled(names), key=had.count)[:1]
        known.append(replace(member, traits=tuple(traits)))
    return known[first:]


def newcomers(run: Run, members: Iterable[Member]) -> list[Member]:
    """Return some people as they would join a party now."""
    joining = (replace(member, joined=run.leg) for member in members)
    return characters(joining, run.ruleset.content, run.seed, run.members)


def traits_of(run: Run, member: Member) -> list[UnitTrait]:
    """Return a member's traits and scars, with any that an author gave its type."""
    return personal_traits(run.ruleset.content, unit_of(run, member))


def with_scar(run: Run, member: Member, leg: int, fell: bool = False) -> Member:
    """Mark a member who was downed. One who has every scar that they could have is left as they are."""
    held = [*member.traits, *(each.id for each in traits_of(run, member))]
    scars = traits_for(run.ruleset.content, TraitKind.SCAR, held)
    if not scars:
        return member
    had = [name for other in run.members for name in other.traits]
    drawn = Rng(f"scar {run.seed} {leg} {run.place_of(member)}").shuffled(scars.values())
    scar = min(drawn, key=lambda each: (each.from_falls != fell, had.count(each.id)))
    face = member.appearance and scarred((scar.appearance or Appearance()).over(member.appearance))
    deeds = (*member.deeds, Deed(DeedKind.SCARRED, leg, scar.id))
    return replace(member, traits=(*member.traits, scar.id), appearance=face, deeds=deeds)


def scars_from(run: Run, leg: int) -> list[tuple[Member, UnitTrait]]:
    """Return the living whom a leg scarred, each with the scar."""
    known = run.ruleset.content.traits
    return [
        (member, known[deed.whom])
        for member in run.party
        for deed in member.deeds
        if deed.kind is DeedKind.SCARRED and deed.leg == leg and deed.whom in known
    ]


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def same_name(one: str, other: str) -> bool:
    """Say whether two names would be read as one, whatever their case, width or unseen characters."""

    def folded(name: str) -> str:
        seen = filter(str.isprintable, unicodedata.normalize("NFKC", name))
        return tidy_name("".join(seen)).casefold()

    return folded(one) == folded(other)


def _is_called(known: str, name: str) -> bool:
    return same_name(known, name) or same_name(tr_name(known), tr_name(name))


def why_not_named(run: Run, member: Member, name: str, reserved: Iterable[str] = ()) -> str | None:
    """`name` has been tidied, and `reserved` are those of other people in the story."""
    if not any(unicodedata.category(letter)[0] in "LNS" for letter in name):
        return tr("A name needs at least one letter.")
    if len(name) > LONGEST_NAME:
        return trn("A name has at most {count} letter.", "A name has at most {count} letters.", LONGEST_NAME)
    for other in run.members:
        if other.name != member.name and _is_called(other.name, name):
            if other.death:
                return tr("{name} lies under a cairn, and keeps that name.", name=other.name)
            return tr("There is already a {name} in the party.", name=other.name)
    if name != member.name and any(_is_called(other, name) for other in reserved):
        return tr("Someone else in this story is called {name}.", name=name)
    return None


def renamed(run: AnyRun, old: str, name: str, typed: bool = True) -> AnyRun:
    """Rename a member, in the others' deeds too."""

    def retold(deed: Deed) -> Deed:
        return replace(deed, whom=name) if deed.kind is DeedKind.RESCUED and deed.whom == old else deed

    members = (replace(each, name=name, typed=typed) if each.name == old else each for each in run.members)
    return replace(
        run, members=tuple(replace(each, deeds=tuple(map(retold, each.deeds))) for each in members)
    )
