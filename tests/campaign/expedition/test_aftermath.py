import pytest
from msgspec.structs import replace

from game.campaign.expedition import aftermath, travel
from game.campaign.expedition.aftermath import conclude
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.state import Prize
from game.campaign.party.items import carrier_of
from game.campaign.party.people import with_scar
from game.campaign.party.state import Cause, Death, Ending, Member, Outcome
from game.rules.model.events import BattleEnded, Died, Hurt, Progressed
from game.terms import Biome, BoardKind, Objective, Role, Side
from tests.campaign.expedition.stages import advanced, begun, with_stop
from tests.forcing import HIT, MISS, order, squad_on
from tests.rules.dungeon.delve import Delve

WON, DRAWN = BattleEnded("player"), BattleEnded("draw")
PAIR = (Member("S", Role.SHOOTER, promotions=("soft_landing",)), Member("A", Role.FIGHTER))


@pytest.fixture(autouse=True)
def no_help(monkeypatch):
    """These parties are so small that help would come to any loss. test_stakes.py has that."""
    monkeypatch.setattr(aftermath, "RELIEVED_PARTY", 0)


def marching(rules="squad", legs=0, members=PAIR, rope=None, **stop):
    members = tuple(replace(each, items=("rope",)) if each.name == rope else each for each in members)
    state = advanced(begun(rules, members=members, supplies=5), legs)
    return with_stop(state, **{"supplies": 4, "prize": Prize.NOTHING, "item": "", "side_goal": None} | stop)


def after(state, referee, *more):
    return conclude(state, referee.start.units, [*referee.events, *more], referee.board)


def test_names_wounds_kills_and_deaths_carry_into_the_next_battle():
    faces = [HIT, MISS, 1, HIT, MISS, 1, HIT, MISS, 1, HIT, MISS, 1]
    referee = squad_on("0S 0A 0 0T 0U", {name: {"health": 1} for name in "ATU"}, faces)
    referee.end_turn()
    order(referee, "T", "shoot", target="A")
    order(referee, "U", "shoot", target="S")
    for name in "TU":
        referee.end_turn()
        order(referee, "S", "shoot", target=name)
        referee.end_turn()
    state = after(marching(), referee)
    assert state.members == (
        replace(PAIR[0], wounds=30 - referee.state.units["S"].health, merit=3, battles=1, kills=2),
        with_scar(marching(), replace(PAIR[1], battles=1, merit=1), 0),
    )
    assert (state.battles[0].outcome, state.battles[0].rounds, state.battles[0].kills) == (Outcome.WON, 3, 2)
    unit, _ = [each for each in battle_of(with_stop(state)).units if each.side is Side.PLAYER]
    assert (unit.name, unit.profile.health - unit.health) == ("S", state.members[0].wounds)
    assert state.members[0].wounds
    assert unit.profile.promotions == {"soft_landing"}
    assert after(state, referee) == state


@pytest.mark.parametrize(("ending", "wounds", "death"), [
    ([WON],   1, None),
    ([DRAWN], 2, Death(0, 1, "Deadeye", unaided=True)),
    ([Died("A"), WON], 2, Death(0, 1, "Deadeye", unaided=True)),
], ids=["won", "drawn", "bled out before the win"])  # fmt: skip
def test_only_a_win_saves_the_downed_and_with_1_health(ending, wounds, death):
    referee = squad_on("0S 0A 0 0T", {"A": {"health": 2}}, [HIT, MISS, 1])
    referee.end_turn()
    order(referee, "T", "shoot", target="A")
    assert referee.state.units["A"].downed
    member = after(marching(), referee, *ending).members[1]
    assert (member.wounds, member.death) == (wounds, death)


KILLS = {
    "a fall":    ("0S 2A 2T 0 0U",    "shove", (2, 0)),
    "a boulder": ("0S 2A 2o 0T 0U",   "heave", (2, 0)),
    "a keg":     ("0S 0A 0k 0 0T 0 0 0U", "heave", (2, 0)),
    "a pool":    ("0S 0A 0T 0w 0U",   "shove", (2, 0)),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "action", "tile"), KILLS.values(), ids=list(KILLS))
def test_what_a_fall_or_a_prop_kills_counts_for_whoever_gave_the_order(drawing, action, tile):
    referee = squad_on(drawing, {"A": "fighter", "T": {"health": 1}})
    order(referee, "A", action, tile)
    assert [member.kills for member in after(marching(), referee, WON).members] == [0, 1]


def test_a_trap_kills_for_whoever_laid_it():
    referee = squad_on("0S 0A 0 0 0 0 0T 0U", {"A": {"type": "gaffer"}, "T": {"health": 1}})
    order(referee, "A", "caltrops", (3, 0))
    order(referee, "S", "hunker")
    referee.end_turn()
    order(referee, "T", "move", (3, 0))
    assert [member.kills for member in after(marching(), referee, WON).members] == [0, 1]


def test_a_fatal_fall_is_nobodys_kill():
    delve = Delve("3S 0 0 0A 0T", S={"health": 1})
    delve.do("A", "melee", target="T", dice=[1])
    delve.do("S", "jump", (1, 0), dice=[1, 6])
    state = after(marching("dungeon", rope="S"), delve.referee, DRAWN)
    assert (state.members[0].death, state.members[1].kills, carrier_of(state, "rope")) == (
        Death(0, 1, "", Cause.FALL, 3, unaided=True),
        0,
        None,
    )


@pytest.mark.parametrize(("collected", "ending", "carrier"), [
    (None, [WON], "S"), (None, [], None), (6, [], "S"), (1, [WON], None),
], ids=["left hanging", "left in a retreat", "collected", "broken"])  # fmt: skip
def test_the_rope_carries_over_unless_it_is_lost(collected, ending, carrier, monkeypatch):
    monkeypatch.setattr(aftermath, "retreat_zone", lambda board, _: frozenset(board.standable_tiles()))
    delve = Delve("0A 0S 1 . 0T", S={"rope": True})
    delve.do("S", "rope", (2, 0))
    if collected:
        delve.do("S", "collect", dice=[collected])
    state = after(marching("dungeon", rope="S"), delve.referee, *ending)
    carriers = [unit.name for unit in battle_of(with_stop(state)).units if "rope" in unit.statuses]
    assert [each.name for each in state.party if each.items] == carriers == ([carrier] if carrier else [])


QUIET = squad_on("0S 0A . 0T")


@pytest.mark.parametrize(("legs", "events", "outcome", "supplies", "merit", "ending"), [
    (0, [WON],   Outcome.WON,       9, 1, None),
    (0, [DRAWN], Outcome.DRAWN,     5, 0, None),
    (0, [],      Outcome.RETREATED, 3, 0, None),
    (0, [Died("S"), Died("A"), BattleEnded("enemy")], Outcome.LOST, 5, 0, Ending.LOST),
    (0, [Died("S"), Died("A"), Died("T"), DRAWN],     Outcome.LOST, 5, 0, Ending.LOST),
    (4, [BattleEnded("enemy")], Outcome.LOST, 5, 0, None),
    (14, [WON],   Outcome.WON,       5, 1, Ending.WON),
    (14, [DRAWN], Outcome.DRAWN,     5, 0, Ending.LOST),
    (14, [],      Outcome.RETREATED, 3, 0, Ending.LOST),
])  # fmt: skip
def test_what_each_outcome_gives_and_costs(legs, events, outcome, supplies, merit, ending):
    state = after(marching(legs=legs), QUIET, *events)
    assert (state.battles[-1].outcome, state.supplies, state.ending) == (outcome, supplies, ending)
    assert state.members[0].merit == merit


@pytest.mark.parametrize(("prize", "size", "wounds", "merit", "party", "supplies"), [
    (Prize.NOTHING, 2, 3, 1, 2, 9),
    (Prize.SHELTER, 2, 0, 1, 2, 9),
    (Prize.LESSONS, 2, 3, 3, 2, 9),
    (Prize.CAPTIVE, 5, 3, 1, 6, 9),
    (Prize.CAPTIVE, 6, 3, 1, 6, 12),
])  # fmt: skip
def test_prizes(prize, size, wounds, merit, party, supplies):
    members = (*PAIR, *(Member(f"Extra {number}", Role.SCOUT) for number in range(size - 2)))
    state = after(marching(members=members, prize=prize), QUIET, Hurt("S", 3, False), WON)
    assert (state.members[0].wounds, state.members[0].merit) == (wounds, merit)
    assert (len(state.party), state.supplies) == (party, supplies)


@pytest.mark.parametrize(("objective", "events", "scouted"), [
    (Objective.SCOUT, [WON], True),
    (Objective.SCOUT, [Progressed(1)], True),
    (Objective.SCOUT, [], False),
    (Objective.HOLD, [Progressed(1), WON], False),
])  # fmt: skip
def test_a_landmark_shows_the_road_once_it_is_climbed_or_won(objective, events, scouted):
    state = marching(biome=Biome.STEPPE, kind=BoardKind.BIG, objective=objective)
    assert bool(after(state, QUIET, *events).scouted) == scouted


def test_the_party_cannot_march_off_its_road():
    state = advanced(begun(), 2)
    [closed] = {0, 1, 2} - set(state.lanes_open(2))
    with pytest.raises(ValueError, match="left the road"):
        travel.march(state, closed)
