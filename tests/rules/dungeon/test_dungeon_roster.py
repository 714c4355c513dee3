from game.level.objects import Spawn
from game.rules.dungeon.attacks import damage
from game.rules.registry import ruleset
from game.terms import Role, Side

RULES = ruleset("dungeon")


def recruits(side, roles=Role, **overrides):
    return RULES.recruit([Spawn(str(n), side, role, (n, 0), overrides) for n, role in enumerate(roles)])


def everyone(side):
    return recruits(side, [*Role, Role.CRAWLER])


def test_every_role_has_what_it_must():
    for side in Side:
        profiles = {unit.role: unit.profile for unit in recruits(side)}
        fighter, scout, brute, crawler = (profiles[role] for role in ("fighter", "scout", "brute", "crawler"))
        assert (fighter.melee.kind, profiles["lancer"].melee.kind) == ("blade", "spear")
        assert profiles["shooter"].ranged.range is None
        assert scout.move > fighter.move == 4
        assert scout.sight > fighter.sight
        assert scout.initiative == max(profile.initiative for profile in profiles.values())
        assert profiles["caster"].power > 0
        assert brute.health == max(profile.health for profile in profiles.values())
        assert brute.move < fighter.move < crawler.move
        assert crawler.health == min(profile.health for profile in profiles.values())


def test_everyone_can_strike_climb_and_escape():
    for unit in everyone(Side.PLAYER) + everyone(Side.ENEMY):
        profile = unit.profile
        assert profile.melee
        assert 3 <= profile.initiative <= 6
        assert 2 <= profile.escapes_on <= 6
        assert not profile.ranged or 2 <= profile.shoots_on <= 6


def test_every_weapon_can_hurt_every_enemy():
    for side in Side:
        for unit in everyone(side):
            for weapon in filter(None, (unit.profile.melee, unit.profile.ranged)):
                assert all(damage(unit, weapon, foe).span[1] > 0 for foe in everyone(side.opponent))


def test_spiders_and_rats_take_turns():
    roles = [Role.CRAWLER, Role.FIGHTER, Role.CRAWLER, Role.CRAWLER]
    titles = [unit.profile.title for unit in recruits(Side.ENEMY, roles)]
    assert titles == ["Giant Spider", "Goblin", "Giant Rat", "Giant Spider"]


def test_a_map_overrides_any_figures_numbers():
    numbers = {"health": 31, "move": 9, "sight": 17, "initiative": 1, "power": 11}
    for unit in recruits(Side.ENEMY, [*Role, Role.CRAWLER], **numbers):
        assert {name: getattr(unit.profile, name) for name in numbers} == numbers
        assert (unit.health, unit.left("reserve")) == (31, 11)
