"""The party's members: their numbers, their promotions, and those who might join."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from game.campaign.expedition.state import Expedition, Member
from game.content.traits import Item, Promotion
from game.generate.rng import Rng
from game.level.board import Spawn
from game.level.grid import Tile
from game.rules.model.units import Unit
from game.rules.registry import ruleset
from game.terms import Role, Side

FIRST_PARTY = (Role.FIGHTER, Role.SHOOTER, Role.SCOUT, Role.CASTER, Role.LANCER)
MERIT_FOR_RANK = (2, 6, 11)
HEALTH_PER_RANK = 0.15
PROMOTIONS_OFFERED = 3
VOLUNTEERS = 3
NAMES = (
    "Alder", "Ansa", "Bram", "Brede", "Cato", "Corin", "Dagny", "Dunstan", "Edda", "Emrys", "Fenn", "Freya",
    "Garth", "Gwen", "Hale", "Hesper", "Idris", "Ingrid", "Joss", "Juno", "Kit", "Lark", "Leif", "Mabel",
    "Maren", "Maud", "Nessa", "Noll", "Odile", "Oswin", "Perrin", "Pip", "Quill", "Rhona", "Rufus", "Sabin",
    "Signy", "Tam", "Tilda", "Tuck", "Ulla", "Una", "Vaughan", "Vera", "Wren", "Wystan", "Yara", "Yorick",
)  # fmt: skip


def first_party(seed: int) -> tuple[Member, ...]:
    names = Rng(f"party {seed}").shuffled(NAMES)
    return tuple(Member(name, role) for name, role in zip(names, FIRST_PARTY, strict=False))


def volunteers(expedition: Expedition) -> list[Member]:
    """Return who would join at this camp. Those met further on have seen more fighting."""
    rng = Rng(f"volunteers {expedition.seed} {expedition.leg}")
    taken = {member.name for member in expedition.members}
    names = [name for name in rng.shuffled(NAMES) if name not in taken]
    # The trades that the party lacks come first, so that the loss of its only healer can be made good.
    trades = {member.role for member in expedition.party}
    roles = sorted(rng.shuffled(Role), key=lambda role: role in trades or role not in FIRST_PARTY)
    found = [Member(name, role, merit=expedition.leg) for name, role in zip(names, roles, strict=False)]
    return found[:VOLUNTEERS]


def promoted(unit: Unit, promotions: Iterable[str]) -> Unit:
    """Return an unhurt unit with some promotions, and the health that comes with each."""
    held = frozenset(promotions)
    health = unit.profile.health + len(held) * max(1, round(unit.profile.health * HEALTH_PER_RANK))
    return replace(unit, health=health, profile=replace(unit.profile, health=health, promotions=held))


def unit_of(expedition: Expedition, member: Member, tile: Tile = (0, 0)) -> Unit:
    items = {name: expedition.carriers.get(name) == member.name for name in party_items(expedition.rules)}
    spawn = Spawn(member.name, Side.PLAYER, member.role, tile, items=items)
    unit = promoted(ruleset(expedition.rules).recruit([spawn])[0], member.promotions)
    # A later roster may give less health than the wounds that a save holds.
    return replace(unit, health=max(1, unit.health - member.wounds))


def party_items(rules: str) -> Mapping[str, Item]:
    """Return the items of which a party starts with one."""
    return ruleset(rules).content.starting_items


def rank(member: Member) -> int:
    return sum(member.merit >= needed for needed in MERIT_FOR_RANK)


def merit_for_next_rank(member: Member) -> int | None:
    return next((needed for needed in MERIT_FOR_RANK if needed > member.merit), None)


def promotions_of(expedition: Expedition, member: Member) -> dict[str, Promotion]:
    suited = ruleset(expedition.rules).promotions(unit_of(expedition, member))
    return {name: suited[name] for name in member.promotions if name in suited}


def promotions_offered(expedition: Expedition, member: Member) -> dict[str, Promotion]:
    """Return a member's choice of promotions, which is empty unless a promotion is due."""
    if member.death or rank(member) <= len(member.promotions):
        return {}
    suited = ruleset(expedition.rules).promotions(unit_of(expedition, member))
    rng = Rng(f"promotion {expedition.seed} {member.name} {len(member.promotions)}")
    drawn = [name for name in rng.shuffled(suited) if name not in member.promotions][:PROMOTIONS_OFFERED]
    return {name: promotion for name, promotion in suited.items() if name in drawn}


def with_member(expedition: Expedition, changed: Member) -> Expedition:
    members = tuple(changed if member.name == changed.name else member for member in expedition.members)
    return replace(expedition, members=members)
