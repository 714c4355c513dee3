import pytest
from msgspec.structs import replace

from game.content.dice import Amount
from game.rules.model.events import Checked, Died, Hurt
from game.rules.vision import unit_sight
from game.terms import Side
from tests.forcing import HIT, MISS, ForcedDice, of_kind, option_for, order, squad_on

# S shoots at T. Full cover is drawn with room to lean round it.
SHOTS = {
    "on the level":                   ("0S 0 0  0T",  {}),
    "one level up":                   ("1S 0 0  0T",  {"height": 10}),
    "two levels up":                  ("2S 0 0  0T",  {"height": 20}),
    "the bonus stops at two levels":  ("4S 0 0  0T",  {"height": 20}),
    "the difference counts":          ("4S 0 0  3T",  {"height": 10}),
    "shooting upward is free":        ("0S 0 0  4T",  {}),
    "a ramp adds no height":          ("0/S 1 0 0T",  {}),
    "half cover":                     ("0S 0 0- 0T",  {"cover": -20}),
    "cover on a hill":                ("2S 0 2- 2T",  {"cover": -20}),
    "height and cover add up":        ("2S 0 0- 0T",  {"height": 20, "cover": -20}),
    "a piece below is no cover":      ("1S 0 0- 1T",  {}),
    "a piece above is no cover":      ("0S 0 1- 0T",  {}),
    "a piece behind is no cover":     ("0S 0 0T 0-",  {}),
    "a piece apart is no cover":      ("0S 0- 0 0T",  {}),
    "a rock face is no cover":        ("0S 0 1  0T",  {}),
    "a unit is no cover":             ("0S 0A 0U 0T", {}),
    "no cover on a ladder's tile":    ("0S 0 0- 0#T", {}),
    "cover on a ramp's tile":         ("0S 0 0- 0/T", {"cover": -20}),
    "cover on a ledge's tile":        ("0S 0 0- 0^T", {"cover": -20}),
    "a shot from a ladder's tile":    ("0#S 0 0 0T",  {}),
    "full cover":                     ("0S 0 0+ 0T \n 0 0 0  0",  {"cover": -40}),
    "a diagonal piece is no cover":   ("0S 0 0  0T \n 0 0 0- 0",  {}),
    "square on the flank":            ("0S 0 0  0T \n 0 0 0  0-", {}),
    "just short of the flank":        ("0  0 0  0T \n 0S 0 0 0-", {"cover": -20}),
    "the best piece counts":          ("0  0 0- 0T \n 0S 0 0 0+", {"cover": -40}),
    "whichever side it is on":        ("0  0 0+ 0T \n 0 0 0S 0-", {"cover": -40}),
    "the best that faces the shot":   ("0S 0 0- 0T 0+",           {"cover": -20}),
    "point blank round a corner":     ("0- 0T \n 0S 0",           {"cover": -20}),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "reasons"), SHOTS.values(), ids=list(SHOTS))
def test_height_and_cover_set_the_odds(drawing, reasons):
    shot = option_for(squad_on(drawing), "S", "shoot", target="T")
    assert shot.modifiers == {"aim": 65, **reasons}
    assert shot.chance == (65 + sum(reasons.values())) / 100


@pytest.mark.parametrize(("aim", "drawing", "chance"), [
    (24, "0S 0- 0T", 0.05), (26, "0S 0- 0T", 0.06), (0, "0S 0- 0T", 0.05),
    (79, "2S 0 0T", 0.99), (80, "2S 0 0T", 1), (95, "2S 0 0T", 1),
])  # fmt: skip
def test_the_chance_is_kept_within_5_and_100(aim, drawing, chance):
    assert option_for(squad_on(drawing, {"S": {"aim": aim}}), "S", "shoot").chance == chance


# Whether a blade and a spear at S reach T.
BLOWS = {
    "a neighbour":                 ("0S 0T",             True,  True),
    "a diagonal neighbour":        ("0S 0 \n 0 0T",      True,  True),
    "between two obstacles":       ("0S 0+ \n 4 0T",     True,  True),
    "up a cliff of 1":             ("0S 1T",             True,  True),
    "down a cliff of 1":           ("4S 3T",             True,  True),
    "2 levels up":                 ("0S 2T",             False, False),
    "2 levels down":               ("2S 0T",             False, False),
    "up a ladder":                 ("0#S 2T",            False, False),
    "2 tiles along a row":         ("0S 0 0T",           False, True),
    "2 tiles along a column":      ("0T \n 0 \n 0S",     False, True),
    "2 tiles over a friend":       ("0S 0A 0T",          False, True),
    "2 tiles over an enemy":       ("0S 0U 0T",          False, True),
    "2 tiles over half cover":     ("0S 0- 0T",          False, True),
    "2 tiles and 1 level":         ("0S 0 1T",           False, True),
    "2 tiles and 2 levels":        ("0S 1 2T",           False, False),
    "2 tiles through rock":        ("0S 2 0T 0A",        False, False),
    "2 tiles diagonally":          ("0S 0 0 \n 0 0 0 \n 0 0 0T", False, False),
    "2 along and 1 across":        ("0S 0 0 \n 0 0 0T",  False, False),
    "3 tiles":                     ("0S 0 0 0T",         False, False),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "blade", "spear"), BLOWS.values(), ids=list(BLOWS))
def test_the_reach_of_blades_and_spears(drawing, blade, spear):
    blows = [option_for(squad_on(drawing, {"S": r}), "S", "melee", target="T") for r in ("fighter", "lancer")]
    assert [blow is not None for blow in blows] == [blade, spear]


@pytest.mark.parametrize(("drawing", "reasons"), [
    ("1S 0T", {"height": 10}), ("0S 1T", {}), ("0S 0- 0T", {}), ("0+ 0T \n 0S 0+", {}),
])  # fmt: skip
def test_melee_gains_from_height_and_ignores_cover(drawing, reasons):
    assert option_for(squad_on(drawing, {"S": "lancer"}), "S", "melee").modifiers == {"aim": 65, **reasons}


@pytest.mark.parametrize(("height", "furthest"), [(0, 10), (1, 11), (2, 12), (3, 13), (4, 13)])
def test_height_adds_up_to_3_to_sight_and_a_shooter_reaches_as_far(height, furthest):
    drawing = f"{height}S" + " 0" * (furthest - 1) + " 0T 0U 0A"
    referee = squad_on(drawing)
    seen = unit_sight(referee.rules, referee.state.board, referee.state.units["S"])
    assert seen == {(x, 0) for x in range(furthest + 1)}
    assert option_for(referee, "S", "shoot", target="T")
    assert not option_for(referee, "S", "shoot", target="U")


def test_an_attacker_must_itself_see_its_target():
    referee = squad_on("0S 2 0T 0A")
    assert "T" in referee.state.view(Side.PLAYER).units
    assert not option_for(referee, "S", "shoot")


def test_a_short_gun_stops_at_its_range():
    reach = squad_on("0S 0T", {"S": "scout"}).state.units["S"].profile.ranged.range
    referee = squad_on("0S" + " 0" * (reach - 1) + " 0T 0U", {"S": "scout"})
    assert option_for(referee, "S", "shoot").target == "T"


def test_a_miss_rolls_nothing_more_and_hurts_nobody():
    referee = squad_on("0S 0 0T", faces=[MISS])
    assert of_kind(order(referee, "S", "shoot"), Hurt) == []
    assert referee.state.units["T"].health == 30


def test_a_critical_on_an_exposed_target_does_2_more_damage():
    plain, critical = (
        of_kind(order(squad_on("0S 0 0T", faces=[HIT, face, 1]), "S", "shoot"), Hurt)[0]
        for face in (MISS, HIT)
    )
    assert (plain.critical, critical.critical) == (False, True)
    assert critical.amount == plain.amount + 2


@pytest.mark.parametrize(("role", "action"), [("shooter", "shoot"), ("lancer", "melee")])
def test_neither_a_shot_at_cover_nor_a_blow_can_be_critical(role, action):
    dice = ForcedDice([HIT, 1])
    referee = squad_on("0S 0- 0T", {"S": role}, dice)
    events = order(referee, "S", action)
    (hurt,) = of_kind(events, Hurt)
    assert (len(of_kind(events, Checked)), hurt.critical, dice.faces) == (1, False, [])
    assert referee.state.units["T"].health == 30 - hurt.amount


def test_a_hit_takes_at_least_1_health_however_feeble_the_weapon():
    referee = squad_on("0S 0- 0T", faces=[HIT, 1])
    shooter = referee.state.units["S"]
    gun = replace(shooter.profile.ranged, damage=Amount(dice=1, sides=2, bonus=-5))
    feeble = replace(shooter, profile=replace(shooter.profile, ranged=gun))
    referee.state = replace(referee.state, units={**referee.state.units, "S": feeble})
    assert of_kind(order(referee, "S", "shoot"), Hurt) == [Hurt("T", 1)]


@pytest.mark.parametrize("spare", [0, 1])
def test_a_unit_dies_when_its_health_is_gone_and_frees_its_tile(spare):
    (hurt,) = of_kind(order(squad_on("0S 0- 0T", faces=[HIT, 1]), "S", "shoot"), Hurt)
    referee = squad_on("0S 0- 0T 0A 0U", {"T": {"health": hurt.amount + spare}}, [HIT, 1])
    assert of_kind(order(referee, "S", "shoot", target="T"), Died) == ([] if spare else [Died("T")])
    assert (option_for(referee, "A", "move", (2, 0)) is None) is bool(spare)
