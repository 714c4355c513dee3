from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.campaign.expedition import travel
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.campsite import campsite_of
from game.campaign.expedition.road import is_known, lay_road
from game.campaign.expedition.road_board import country_of
from game.campaign.party.state import Outcome
from game.generate.factions import factions
from game.rules.model.view import View
from game.rules.objectives import objective_tiles
from game.rules.registry import ruleset
from game.rules.vision import unit_sees
from game.saves.records.board import save_board
from game.terms import Biome, BoardKind, Objective, Side
from tests.campaign.expedition.stages import advanced, begun, passed, seasoned, victorious, with_stop
from tests.campaign.expedition.steward import session_of


def test_every_road_offers_choices_grows_harder_and_ends_on_a_big_board():
    roads = [lay_road(seed) for seed in range(100)]
    assert len(set(roads)) == len(roads)
    assert lay_road(7) == roads[7]
    assert {stop.biome for road in roads for stops in road for stop in stops} == set(Biome)
    for road in roads:
        assert [(stop.kind, stop.objective) for stop in road[5]] == [(BoardKind.BIG, Objective.HOLD)]
        assert any(stop.objective is Objective.SCOUT for stop in road[1])
        assert all(len(stop.onward) == 2 for stops in road[:4] for stop in stops)
        for stops, following in pairwise(road):
            assert {lane for stop in stops for lane in stop.onward} == set(range(len(following)))
            assert len({stop.danger for stop in stops}) == len(stops)
        least = [min(stop.foes + stop.veterans for stop in stops) for stops in road]
        assert least == sorted(set(least))


def test_only_the_next_step_and_the_end_are_known_until_a_landmark_is_scouted():
    state = advanced(begun(), 1)
    assert [leg for leg in range(6) if is_known(state, leg)] == [0, 1, 5]
    assert all(is_known(replace(state, scouted=(0,)), leg) for leg in range(6))


@pytest.mark.parametrize("scouted", [False, True])
def test_the_map_shows_what_lies_further_on_only_once_scouted(scouted):
    state = begun(scouted=(0,) * scouted)
    swapped = tuple(replace(stop, biome=Biome.ALPINE, kind=BoardKind.CAMP) for stop in state.road[3])
    other = replace(state, road=(*state.road[:3], swapped, *state.road[4:]))
    assert (save_board(country_of(state).board) != save_board(country_of(other).board)) == scouted


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("leg", range(6))
def test_a_battle_is_what_its_sign_promised(rules, leg):
    state = advanced(begun(rules, seed=leg + 10 * len(rules)), leg)
    chosen = ruleset(rules)
    for lane in state.lanes_open(leg):
        stop, (board, units, _) = state.road[leg][lane], battle_of(travel.march(state, lane))
        party, foes = ([unit for unit in units if unit.side is side] for side in Side)
        assert (board.title, board.biome, board.kind) == (stop.title, stop.biome, stop.kind)
        assert board.objective is stop.objective
        assert (len(foes), sum(bool(foe.profile.promotions) for foe in foes)) == (stop.foes, stop.veterans)
        assert len({unit.tile for unit in units}) == len({unit.name for unit in units}) == len(units)
        shut = session_of(travel.march(state, lane)).record().start.board
        assert not any(unit_sees(chosen, shut, foe, unit.tile) for foe in foes for unit in party)
        walkable = set(chosen.steps(board, party[0]).connected(party[0].tile))
        goal = objective_tiles(View(board=board, side=Side.PLAYER, units={}))
        assert walkable >= {unit.tile for unit in units}
        assert stop.objective is Objective.ROUT or walkable & goal


def test_each_battle_that_was_not_won_adds_an_enemy_to_the_last():
    state = advanced(begun(), 5)
    outcomes = (Outcome.RETREATED, Outcome.WON, Outcome.DRAWN, Outcome.RETREATED, Outcome.WON)
    history = tuple(
        replace(visit, battle=replace(visit.battle, outcome=outcome))
        for visit, outcome in zip(state.history, outcomes, strict=True)
    )
    units = battle_of(travel.march(replace(state, history=history), 0)).units
    assert sum(unit.side is Side.ENEMY for unit in units) == state.road[5][0].foes + 3


@pytest.mark.parametrize("biome", Biome)
def test_the_camp_is_in_the_last_battles_country_with_a_seat_for_all_and_a_cairn_for_the_fallen(biome):
    marched = with_stop(seasoned(), biome=biome, kind=BoardKind.CAMP, objective=Objective.ROUT)
    board, fire, seats = campsite_of(passed(marched, marched.visiting.lane))
    assert (board.biome, board.looks.pieces[fire]) == (biome, "campfire")
    assert "cairn" in board.looks.pieces.values()
    assert len(set(filter(board.standable, seats))) == len(seats) >= 6


def test_a_won_expedition_rests_at_the_lit_beacon():
    state = victorious()
    board, fire, seats = campsite_of(state)
    assert (board.title, board.looks.pieces[fire]) == (state.road[5][0].title, "brazier")
    assert fire in board.goal
    assert len(set(filter(board.standable, seats))) == 6


def test_a_stop_has_its_biomes_faction_its_props_and_waves_in_proportion_to_its_foes():
    stop = {"biome": Biome.MARSH, "kind": BoardKind.PLACE, "objective": Objective.HOLD}
    few, many = (battle_of(with_stop(begun(), foes=foes, **stop)) for foes in (3, 8))
    mirefolk = {kind for group in factions()["mirefolk"].groups for kind in group}
    assert {unit.type for unit in many.units if unit.side is Side.ENEMY} <= mirefolk
    assert few.board.props == many.board.props != ()
    assert 0 < len(few.board.all_spawns) < len(many.board.all_spawns)
    assert "Mirefolk" in few.board.briefing
    assert "Mirefolk" not in battle_of(with_stop(begun("dungeon"), **stop)).board.briefing
