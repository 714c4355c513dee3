"""A member as a unit, and the promotions that it earns."""

from collections.abc import Iterable
from dataclasses import replace as with_fields

from msgspec.structs import replace

from game.campaign.party.state import Member, Run
from game.content.faces import draw_appearance
from game.content.traits import Promotion
from game.generate.rng import Rng
from game.level.grid import Tile
from game.level.objects import Spawn
from game.rules.builds import next_promotions
from game.rules.model.units import Unit
from game.terms import Side

PROMOTIONS_OFFERED = 3
NAMES = (
    "Alder", "Ansa", "Bram", "Brede", "Cato", "Corin", "Dagny", "Dunstan", "Edda", "Emrys", "Fenn", "Freya",
    "Garth", "Gwen", "Hale", "Hesper", "Idris", "Ingrid", "Joss", "Juno", "Kit", "Lark", "Leif", "Mabel",
    "Maren", "Maud", "Nessa", "Noll", "Odile", "Oswin", "Perrin", "Pip", "Quill", "Rhona", "Rufus", "Sabin",
    "Signy", "Tam", "Tilda", "Tuck", "Ulla", "Una", "Vaughan", "Vera", "Wren", "Wystan", "Yara", "Yorick",
)  # fmt: skip


def spawn_of(member: Member, tile: Tile) -> Spawn:
    """Return a member as a map would place it."""
    return Spawn(
        member.name,
        Side.PLAYER,
        member.role,
        tile,
        member.overrides,
        dict.fromkeys(member.items, True),
        member.type,
        appearance=member.appearance,
        promotions=member.promotions,
        traits=member.traits,
        wounds=member.wounds,
    )


def unit_of(run: Run, member: Member, tile: Tile = (0, 0)) -> Unit:
    rules, spawn = run.ruleset, spawn_of(member, tile)
    # Or a unit that is recruited alone would be given the party's Rope.
    items = {**dict.fromkeys(rules.content.starting_items, False), **spawn.items}
    return rules.recruit([with_fields(spawn, items=items)])[0]


def rank(run: Run, member: Member) -> int:
    return sum(member.merit >= needed for needed in run.merit_for_rank)


def merit_for_next_rank(run: Run, member: Member) -> int | None:
    return next((needed for needed in run.merit_for_rank if needed > member.merit), None)


def promotions_of(run: Run, member: Member) -> dict[str, Promotion]:
    known = run.ruleset.content.promotions
    return {name: known[name] for name in member.promotions if name in known}


def promotions_open(run: Run, member: Member) -> dict[str, Promotion]:
    """Return all that a member might be offered now, which is nothing unless a promotion is due."""
    if member.death or rank(run, member) <= len(member.promotions):
        return {}
    return next_promotions(run.ruleset, unit_of(run, member))


def promotions_offered(run: Run, member: Member) -> dict[str, Promotion]:
    """Return a member's choice of promotions, which is empty unless a promotion is due."""
    suited = promotions_open(run, member)
    rng = Rng(f"promotion {run.seed} {run.place_of(member)} {len(member.promotions)}")
    drawn = rng.shuffled(suited)[:PROMOTIONS_OFFERED]
    return {name: promotion for name, promotion in suited.items() if name in drawn}


def promoted(member: Member, promotion: str) -> Member:
    return replace(member, promotions=(*member.promotions, promotion))


def with_faces(members: Iterable[Member], seed: int, others: Iterable[Member] = ()) -> list[Member]:
    """Give each member who has none an appearance, unlike the last to die above all, and then the living."""
    others, found = list(others), []
    last = max((other.death.leg for other in others if other.death), default=None)
    mourned = [other.appearance for other in others if other.death and other.death.leg == last]
    dead = [other.appearance for other in others if other.death]
    living = [other.appearance for other in others if not other.death]
    for member in members:
        own = f"{seed} {member.name}"
        living.append(member.appearance or draw_appearance(own, mourned, living, dead, name=member.name))
        found.append(replace(member, appearance=living[-1]))
    return found
