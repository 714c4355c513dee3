"""The party's members: their numbers, their promotions, and those who might join."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.campaign.expedition.state import Expedition, Member
from game.generate.rng import Rng
from game.level.board import Spawn
from game.level.grid import Tile
from game.rules.model.perks import Perk, Promotion
from game.rules.model.units import Status, Unit
from game.rules.registry import ruleset
from game.terms import Role, Side

FIRST_PARTY = (Role.FIGHTER, Role.SHOOTER, Role.SCOUT, Role.CASTER, Role.LANCER)
MERIT_FOR_RANK = (2, 6, 11)
HEALTH_PER_RANK = 0.15
PERKS_OFFERED = 3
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


def promoted(unit: Unit, perks: Iterable[Perk]) -> Unit:
    """Return an unhurt unit with some perks, and the health that comes with each."""
    held = frozenset(perks)
    health = unit.profile.health + len(held) * max(1, round(unit.profile.health * HEALTH_PER_RANK))
    return replace(unit, health=health, profile=replace(unit.profile, health=health, perks=held))


def unit_of(expedition: Expedition, member: Member, tile: Tile = (0, 0)) -> Unit:
    spawn = Spawn(member.name, Side.PLAYER, member.role, tile, rope=member.name == expedition.rope)
    unit = promoted(ruleset(expedition.rules).recruit([spawn])[0], member.perks)
    # A later roster may give less health than the wounds that a save holds.
    return replace(unit, health=max(1, unit.health - member.wounds))


def uses_rope(rules: str) -> bool:
    [unit] = ruleset(rules).recruit([Spawn("", Side.PLAYER, Role.FIGHTER, (0, 0), rope=True)])
    return Status.ROPE in unit.statuses


def rank(member: Member) -> int:
    return sum(member.merit >= needed for needed in MERIT_FOR_RANK)


def merit_for_next_rank(member: Member) -> int | None:
    return next((needed for needed in MERIT_FOR_RANK if needed > member.merit), None)


def promotions_of(expedition: Expedition, member: Member) -> dict[Perk, Promotion]:
    suited = ruleset(expedition.rules).promotions(unit_of(expedition, member))
    return {perk: suited[perk] for perk in member.perks if perk in suited}


def promotions_offered(expedition: Expedition, member: Member) -> dict[Perk, Promotion]:
    """Return a member's choice of perks, which is empty unless a promotion is due."""
    if member.death or rank(member) <= len(member.perks):
        return {}
    suited = ruleset(expedition.rules).promotions(unit_of(expedition, member))
    rng = Rng(f"promotion {expedition.seed} {member.name} {len(member.perks)}")
    drawn = [perk for perk in rng.shuffled(suited) if perk not in member.perks][:PERKS_OFFERED]
    return {perk: promotion for perk, promotion in suited.items() if perk in drawn}


def with_member(expedition: Expedition, changed: Member) -> Expedition:
    members = tuple(changed if member.name == changed.name else member for member in expedition.members)
    return replace(expedition, members=members)
